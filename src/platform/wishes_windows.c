#include "wishes.h"

#include <windows.h>

/* A call that fails leaves its value as it was. */
system_wishes wishes_read(void)
{
    DWORD light = 0;
    DWORD size = sizeof light;
    BOOL animated = TRUE;
    RegGetValueW(HKEY_CURRENT_USER, L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &light, &size);
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0);
    return (system_wishes){.light = light != 0, .calm = !animated};
}
