/* A table of results as the store holds it. What is read must be kept in a form that reads back. */
#include "fuzz.h"
#include "results/table.h"

#include <stdlib.h>
#include <string.h>

static void try_table(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    results_table table = {0};
    results_table again = {0};
    outcome->accepted = table_merge_text(&table, bytes, size);
    char *text = outcome->accepted ? table_to_text(&table, 0) : NULL;
    if (text != NULL) {
        fuzz_expect(outcome, table_merge_text(&again, text, strlen(text)), "a kept table reads back");
        table_merge_text(&again, bytes, size);
        fuzz_expect(outcome, again.count == table.count && again.deleted_count == table.deleted_count,
                    "no row is lost, and none comes twice");
        table_delete(&table, 0, table.count);
        table_restore(&table, NULL);
    }
    free(text);
    table_free(&table);
    table_free(&again);
}

static void add_tables(fuzz_seeds *seeds)
{
    fuzz_seed(seeds, "0\n{\"columns\":[[\"gravity\",true],[\"time\",false]],\"end\":[0,2.5],"
                     "\"plot\":[1,0,0,3,true,7],\"set_ups\":[],\"rows\":[]}");
    fuzz_seed(seeds,
              "5\n{\"columns\":[[\"restitution\",true],[\"energy.heat\",false]],\"end\":[1,0.0],"
              "\"plot\":[0,1,1,0,false,0],\"set_ups\":[\"{}\",\"\",\"{ }\"],\"rows\":["
              "[7,0,\"\",0.0,0,0,2,0.5,[0.6,0.64],1],[8,2,\"restitution\",0.25,8,0,3,0.0,[0.25,null],1],"
              "[9,2,\"gravity\",1.0,0,1,0,0.0,[null,null],2]]}");
}

const fuzz_reader FUZZ_READER = {try_table, add_tables};
