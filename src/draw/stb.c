/* stb_image_write is one header, which holds its code as well. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__
#include <stb_image_write.h>
#endif
