// The HTML element for each kind of node that structure.js gives. Words only ever become text or attributes' values.
/* exported SLIDER_STEPS, showNodes */

const SLIDER_STEPS = 100;

const withDetail = ({ label, value }) => (value && !label.includes(value) ? `${label}, ${value}` : label);
const control = (node) => ({ 'aria-disabled': node.disabled ? 'true' : '', tabindex: '0' });
const named = ({ label, value }) => ({ 'aria-label': label, 'aria-description': value });
const button = (node, more) => ({ tag: 'button', text: withDetail(node), set: { ...control(node), ...more } });
const tick = (node, type, set) => ({ tag: 'input', checked: node.on, set: { type, ...control(node), ...set } });
// A screen reader passes the arrow keys on only in an application.
const dragged = (node) => ({ tag: 'div', set: { role: 'application', ...control(node), ...named(node) } });
const holder = (tag, role) => ({ label }) => ({ tag, set: { role, 'aria-label': label } });
const words = (tag, role) => ({ label, value }) => ({ tag, text: value || label, set: { role, dir: 'auto' } });

function field(node) {
  const lines = node.id === 'pad.text' || node.value.includes('\n');
  const set = { ...control(node), 'aria-label': node.label, 'aria-description': node.about, dir: 'auto',
                autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' };
  return { tag: lines ? 'textarea' : 'input', value: node.value, set };
}

// Tables are given their roles in full, as a browser may drop those of cells that are taken out of its own layout.
const KINDS = {
  button: (node) => button(node, { 'aria-current': node.on ? 'true' : '' }),
  toggle: (node) => button(node, { 'aria-pressed': `${node.on}` }),
  tab: (node) => button(node, { role: 'tab', 'aria-selected': `${node.on}` }),
  checkbox: (node) => tick(node, 'checkbox', named(node)),
  radio: (node) => tick(node, 'radio', { 'aria-label': withDetail(node) }),
  slider: (node) => ({
    tag: 'input',
    value: `${Math.round(SLIDER_STEPS * Math.min(1, Math.max(0, node.place || 0)))}`,
    set: { type: 'range', max: `${SLIDER_STEPS}`, ...control(node), 'aria-label': node.label, 'aria-valuetext': node.value },
  }),
  field,
  handle: dragged,
  stage: dragged,
  scroll: (node) => ({ tag: 'div', set: { role: 'group', ...control(node), ...named(node) } }),
  title: ({ label }) => ({ tag: 'h1', text: label, set: { tabindex: '-1', dir: 'auto' } }),
  heading: words('h2'),
  text: words('p'),
  alert: (node) => words('p', node.id === 'notice' ? '' : 'alert')(node), // the notice is spoken by browser_announce
  figure: ({ label, value }) => ({ tag: 'p', text: `${label}: ${value}` }),
  image: (node) => ({ tag: 'div', set: { role: 'img', ...named(node) } }),
  table: holder('table', 'table'),
  list: (node) => ({ tag: 'table', set: { role: 'grid', ...control(node), 'aria-label': node.label, 'aria-activedescendant': idOf(node.current) } }),
  row: (node) => ({ tag: 'tr', set: { role: 'row', id: node.list && idOf(node.key), 'aria-selected': node.list && `${node.on}` } }),
  columnHeading: words('th', 'columnheader'),
  rowHeading: words('th', 'rowheader'),
  cell: ({ value }) => ({ tag: 'td', text: value }),
  radios: holder('div', 'radiogroup'),
  tabs: holder('div', 'tablist'),
  screen: () => ({ tag: 'main' }),
  part: holder('section'),
  dialog: holder('div', 'dialog'),
  banner: () => ({ tag: 'header' }),
};

const idOf = (key) => key && encodeURIComponent(key);

// What is scrolled out of view keeps its size, lies at the edge that it went past, and is clipped to nothing.
function styleOf({ box, seen }) {
  if (!box) return '';
  const { x, width, height } = box;
  const y = seen.height > 0 ? box.y : box.y < seen.y ? seen.y : seen.y - height;
  const cut = seen.height > 0 ? [seen.y - y, y + height - seen.y - seen.height].map(Math.round) : [Math.ceil(height), 0];
  const clip = cut.some((side) => side > 0) ? `clip-path:inset(${cut[0]}px 0 ${cut[1]}px)` : '';
  const [left, top, across, down] = [x, y, width, height].map(Math.round);
  return `left:${left}px;top:${top}px;width:${across}px;height:${down}px;${clip}`;
}

// `place` is where the caret is, in bytes, or below 0 if all is selected.
function showTyping(element, node) {
  const before = new TextDecoder().decode(new TextEncoder().encode(node.value).subarray(0, node.place));
  const [start, end] = node.place < 0 ? [0, node.value.length] : [before.length, before.length];
  if (element.typed?.start !== start || element.typed.end !== end || element.typed.value !== node.value) element.setSelectionRange(start, end);
  element.typed = { value: node.value, start, end };
}

function showState(element, node, { text, value, checked, set }) {
  const attributes = { ...set, 'data-id': node.id, 'data-kind': node.kind, style: node.children && node.kind !== 'list' && node.kind !== 'row' ? '' : styleOf(node) };
  for (const [name, wanted] of Object.entries(attributes)) {
    if (!wanted) element.removeAttribute(name);
    else if (element.getAttribute(name) !== wanted) element.setAttribute(name, wanted);
  }
  if (text !== undefined && !node.children) {
    if (element.firstChild?.nodeType !== Node.TEXT_NODE) element.replaceChildren(text);
    else if (element.firstChild.data !== text) element.firstChild.data = text;
  }
  if (checked !== undefined && element.checked !== checked) element.checked = checked;
  if (value !== undefined && !element.composing) {
    if (element.value !== value) element.value = value;
    if (node.kind === 'field' && node.on) showTyping(element, node);
  }
}

// Changes only what differs, and moves nothing that is in order, so that a screen reader keeps its place. Each element
// gets its `node`. The state of `spared` is left as it is.
function showNodes(parent, nodes, spared) {
  const old = new Map([...parent.children].map((element) => [element.node.key, element]));
  const plans = nodes.map((node) => {
    const plan = KINDS[node.kind](node);
    const kept = old.get(node.key)?.localName === plan.tag ? old.get(node.key) : null;
    if (kept) old.delete(node.key);
    return { node, plan, element: kept ?? document.createElement(plan.tag) };
  });
  const staying = new Set(plans.map(({ element }) => element));
  for (const child of [...parent.childNodes]) if (!staying.has(child)) child.remove();
  let next = parent.firstChild;
  for (const { node, plan, element } of plans) {
    if (!element.node && node.kind === 'field') element.inputMode = 'none'; // the program has its own keys
    if (element !== spared) showState(element, node, plan);
    element.node = node;
    if (node.children) showNodes(element, node.children, spared);
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
  }
}
