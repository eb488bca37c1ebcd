#include "xml_reader.h"

#include "fail.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* No spreadsheet comes near these. Past them, Expat's time or memory would outgrow the file. */
enum {
    DEEPEST = 200,
    LONGEST_TAG = 4000000 /* bytes */
};

struct xml_reader {
    zip_reader *zip;
    XML_Parser parser;
    xml_handlers handlers;
    void *context;
    size_t depth;
    size_t bytes_since_event;
};

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    xml_reader *xml = context;
    xml->bytes_since_event = 0;
    if (++xml->depth > DEEPEST) {
        XML_StopParser(xml->parser, XML_FALSE);
    }
    xml->handlers.start(xml->context, without_prefix(name), attributes);
}

static void XMLCALL on_end(void *context, const char *name)
{
    xml_reader *xml = context;
    xml->depth--;
    if (xml->handlers.end != NULL) {
        xml->handlers.end(xml->context, without_prefix(name));
    }
}

static void XMLCALL on_text(void *context, const char *text, int size)
{
    xml_reader *xml = context;
    xml->bytes_since_event = 0;
    if (xml->handlers.text != NULL) {
        xml->handlers.text(xml->context, text, (size_t)size);
    }
}

/* A document type may declare entities, which can multiply a file's size. Workbooks declare none. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id, const char *public_id,
                               int has_declarations)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        XML_StopParser(((xml_reader *)context)->parser, XML_FALSE);
    }
}

xml_reader *xml_reader_create(zip_reader *zip, size_t entry, xml_handlers handlers, void *context,
                              carom_error *error)
{
    if (!zip_select_entry(zip, entry, error)) {
        return NULL;
    }
    xml_reader *xml = malloc(sizeof *xml);
    XML_Parser parser = xml != NULL ? XML_ParserCreate(NULL) : NULL;
    if (parser == NULL) {
        free(xml);
        fail_write(error, _("there is not enough memory to read it"));
        return NULL;
    }
    *xml = (xml_reader){.zip = zip, .parser = parser, .handlers = handlers, .context = context};
    XML_SetUserData(parser, xml);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    return xml;
}

void xml_reader_destroy(xml_reader *xml)
{
    if (xml != NULL) {
        XML_ParserFree(xml->parser);
        free(xml);
    }
}

bool xml_read_block(xml_reader *xml, bool *ended, carom_error *error)
{
    void *block = XML_GetBuffer(xml->parser, XML_BLOCK_BYTES);
    size_t size = 0;
    if (block != NULL && !zip_read_block(xml->zip, block, XML_BLOCK_BYTES, &size, error)) {
        return false;
    }
    *ended = size == 0;
    xml->bytes_since_event += size;
    if (block != NULL && xml->bytes_since_event <= LONGEST_TAG &&
        XML_ParseBuffer(xml->parser, (int)size, *ended) == XML_STATUS_OK) {
        return true;
    }
    return XML_GetErrorCode(xml->parser) == XML_ERROR_NO_MEMORY
               ? fail(error, _("there is not enough memory to read it"))
               : fail(error,
                      _("it is damaged, or locked with a password; open it in a spreadsheet and save a copy "
                        "without one"));
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        if (strcmp(without_prefix(*attributes), name) == 0) {
            return attributes[1];
        }
    }
    return "";
}

size_t xml_whole_attribute(const char **attributes, const char *name, size_t absent)
{
    const char *text = xml_attribute(attributes, name);
    const unsigned long value = strtoul(text, NULL, 10);
    return *text < '0' || *text > '9' ? absent : value < 1000000000 ? value : 1000000000;
}
