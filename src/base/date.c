#include "date.h"

#include <time.h>

date_text date_write(int64_t seconds)
{
    date_text date;
    const time_t moment = (time_t)seconds;
    const struct tm *local = seconds > 0 ? localtime(&moment) : NULL;
    return local != NULL && strftime(date.text, sizeof date.text, "%a %d %b, %H:%M", local) > 0
               ? date
               : (date_text){""};
}
