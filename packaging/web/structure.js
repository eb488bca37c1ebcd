// Finds the structure in the program's outline (src/ui/outline.h), which is a flat list: its landmarks, groups and
// tables. An item has { kind, id, label, value, on, disabled, place, box, seen }, and a box has { x, y, width, height }.
// A node is an item with a `key` that it keeps from frame to frame, and perhaps with `children`.
/* exported middleOf, structureOf */

const LANDMARKS = ['screen', 'part', 'dialog', 'banner'];
const LONGEST_NAME = 60; // characters of the text before a group, for that to name it
const GROUPS = { radio: 'radios', tab: 'tabs' };

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const spansDown = (box, y) => y >= box.y && y < box.y + box.height;
const spansAcross = (box, x) => x >= box.x && x < box.x + box.width;
const namesGroup = ({ kind, label }) => kind === 'heading' || (label.length <= LONGEST_NAME && !label.includes('='));
const stemOf = (id) => id.replace(/(\.[\d.]+|\.[^.]*)$/, '');

// An item with no id is known by how far it is from the last that has one.
function giveKeys(items) {
  const counts = new Map();
  let last = '';
  for (const item of items) {
    last = item.id || last;
    const name = `${item.kind} ${last}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    item.key = `${name} ${counts.get(name)}`;
  }
}

// Takes a table's items from the front of the queue. Cells that follow no row are put in rows by their places.
function takeRows(queue) {
  const rows = [];
  while (queue.length > 0) {
    const item = queue[0];
    const { x, y } = middleOf(item.box);
    const row = rows.findLast(({ box, loose }) => spansDown(box, y) && (loose ? item.kind === 'cell' : spansAcross(box, x)));
    if (item.kind === 'row') rows.push({ ...item, cells: [] });
    else if (item.kind === 'cursor' || item.kind === 'scroll') break;
    else if (row) row.cells.push(item);
    else if (item.kind !== 'cell') break;
    else rows.push({ ...item, kind: 'row', key: `row ${item.key}`, id: '', label: '', loose: true, cells: [item] });
    queue.shift();
  }
  return rows;
}

// Each cell brings its column's heading, so a row that only repeats those is left out. A caption, and headings
// that were drawn as text, are taken from the end of `nodes`.
function tableOf(allRows, nodes) {
  const columns = [];
  const columnOf = (cell) => columns.find(({ box }) => spansAcross(box, middleOf(cell.box).x));
  const namesRow = (row, cell) => cell.kind === 'button' && cell.label === row.label;
  for (const row of allRows) {
    for (const cell of row.cells) {
      if (!namesRow(row, cell) && !columnOf(cell)) columns.push({ label: cell.label, box: cell.box });
    }
  }
  columns.sort((a, b) => (a.box.x - b.box.x) * (document.dir === 'rtl' ? -1 : 1));
  const isCaption = (node) => node?.kind === 'text' && Math.abs(node.box.width - allRows[0].box.width) < 1
    && spansDown(node.box, middleOf(allRows[0].box).y);
  const name = (isCaption(nodes.at(-1)) ? nodes.pop() : nodes.findLast((node) => node.kind === 'heading'))?.label;
  const standsOver = (node) => node?.kind === 'text' && node.box.width < 1.5 * columnOf(node)?.box.width;
  while (standsOver(nodes.at(-1))) columnOf(nodes.at(-1)).label = nodes.pop().label;
  const isHeadings = (row, index) => index === 0 && row.cells.every((cell) => cell.kind === 'cell' && [cell.label, ''].includes(cell.value));
  const rows = allRows.filter((row, index) => row.loose || !isHeadings(row, index));
  const named = rows.some((row) => row.label !== '');

  function cellsOf(row) {
    const cells = columns.map((column, index) => {
      const held = row.cells.filter((cell) => !namesRow(row, cell) && columnOf(cell) === column);
      const cell = { kind: 'cell', key: `${row.key} ${index}`, value: '' };
      return held[0]?.kind === 'cell' ? { ...held[0], key: cell.key } : { ...cell, children: held };
    });
    const button = row.cells.filter((cell) => namesRow(row, cell));
    const heading = { kind: 'rowHeading', key: `${row.key} name`, label: row.label, ...(button.length > 0 && { children: button }) };
    return named ? [heading, ...cells] : cells;
  }

  const headings = columns.map(({ label }, index) => ({ kind: 'columnHeading', key: `heading ${index}`, label }));
  const corner = named ? [{ kind: 'cell', key: 'corner', value: '' }] : [];
  const top = { kind: 'row', key: 'headings', children: [...corner, ...headings] };
  return { kind: 'table', key: `table ${allRows[0].key}`, label: name, children: [top, ...rows.map((row) => ({ ...row, children: cellsOf(row) }))] };
}

// A table whose rows can be chosen: the list's cursor and its own target follow the rows.
function listOf(table, cursor, target) {
  const rows = table.children.slice(1);
  for (const row of rows) row.list = target.id;
  const current = rows.find(({ box }) => spansDown(box, middleOf(cursor.box).y));
  return { ...target, kind: 'list', current: current?.key, children: table.children };
}

function groupOf(queue, name) {
  const { kind, id, key, box } = queue[0];
  const end = queue.findIndex((item) => item.kind !== kind || stemOf(item.id) !== stemOf(id) || Math.abs(item.box.height - box.height) > 1);
  return { kind: GROUPS[kind], key: `group ${key}`, label: name, children: queue.splice(0, end < 0 ? queue.length : end) };
}

function contentsOf(queue) {
  const nodes = [];
  const isWords = (node) => ['heading', 'text'].includes(node?.kind);
  while (queue.length > 0) {
    const { kind, label } = queue[0];
    const before = nodes.at(-1);
    if (kind === 'row' || kind === 'cell') {
      const table = tableOf(takeRows(queue), nodes);
      nodes.push(queue[0]?.kind === 'cursor' ? listOf(table, queue.shift(), queue.shift()) : table);
    } else if (kind in GROUPS) {
      nodes.push(groupOf(queue, kind === 'radio' && isWords(before) && namesGroup(before) ? before.label : ''));
    } else if (kind === 'cursor') {
      queue.shift();
    } else {
      // A caption that only repeats its control's name would be heard twice.
      if (before?.kind === 'text' && before.label === label && !isWords(queue[0])) nodes.pop();
      nodes.push(queue.shift());
    }
  }
  // What is being typed is described by the words around it.
  const entry = nodes.find((node) => node.kind === 'field' && node.on);
  if (entry) entry.about = nodes.filter(isWords).map((node) => node.label).join('\n');
  return nodes;
}

// A landmark holds all that follows it, up to the next. One that comes again goes on where it left off.
function structureOf(items) {
  giveKeys(items);
  const landmarks = new Map();
  let open;
  for (const item of items) {
    if (LANDMARKS.includes(item.kind)) open = landmarks.get(item.id) ?? landmarks.set(item.id, { ...item, items: [] }).get(item.id);
    else if (item.kind !== 'status') open.items.push(item);
  }
  const [screen, ...others] = [...landmarks.values()].map((landmark) => ({ ...landmark, children: contentsOf(landmark.items) }));
  const filled = others.filter(({ children }) => children.length > 0);
  const title = { kind: 'title', key: `title ${screen.id}`, label: screen.label };
  const parts = filled.filter(({ kind }) => kind !== 'banner');
  return [{ ...screen, key: 'main', children: [title, ...screen.children, ...parts] }, ...filled.filter(({ kind }) => kind === 'banner')];
}
