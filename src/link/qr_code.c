#include "qr_code.h"

#include <qrcodegen.h>

_Static_assert(sizeof((qr_code *)NULL)->bits >= qrcodegen_BUFFER_LEN_FOR_VERSION(QR_MOST_VERSION),
               "the largest code fits");

qr_code qr_code_of(const char *text)
{
    qr_code code = {0};
    uint8_t scratch[sizeof code.bits];
    /* Large squares count for more than correction of errors, which gets whatever room is left over. */
    if (qrcodegen_encodeText(text, scratch, code.bits, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                             QR_MOST_VERSION, qrcodegen_Mask_AUTO, true)) {
        code.size = qrcodegen_getSize(code.bits);
    }
    return code;
}

bool qr_code_is_dark(const qr_code *code, int x, int y)
{
    return qrcodegen_getModule(code->bits, x, y);
}
