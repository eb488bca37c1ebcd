# Compiles the libraries for TARGET=web or TARGET=windows from the source trees in SOURCES, into the current folder:
# include, lib, lib/pkgconfig and notices.txt. tools/cache.sh runs it.
#
# Their own build systems take several times as long, mostly in probing a compiler whose answers are known.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))

ifeq ($(TARGET),web)
CC := emcc
CXX := em++
AR := emar
FLAGS := -msimd128
SDL_FOLDERS := audio/emscripten thread/generic timer/unix
else
CC := x86_64-w64-mingw32-gcc
CXX := x86_64-w64-mingw32-g++
AR := x86_64-w64-mingw32-ar
# Microsoft's printf and strtod lose digits.
FLAGS := -D__USE_MINGW_ANSI_STDIO=1
SDL_FOLDERS := audio/wasapi audio/winmm core/windows filesystem/windows loadso/windows locale/windows misc/windows \
	render/direct3d render/direct3d11 thread/windows timer/windows video/windows
SDL_EXTRAS := thread/generic/SDL_syscond.c
sdl2_LIBS := -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 -luuid -lversion -lwinmm
endif
FLAGS += -O2 -w -DNDEBUG -ffp-contract=off -Iinclude -Iinclude/SDL2

# Each library by its pkg-config name: its Debian source package, its files, and how it is compiled and used.
LIBRARIES := sdl2 SDL2_ttf freetype2 harfbuzz jansson zlib libpng stb giflib qrcodegen minizip expat libmagic cmocka

sdl2_FROM := libsdl2
sdl2_FILES := $(addprefix src/,$(SDL_EXTRAS) $(addsuffix /*.c,. atomic audio audio/dummy cpuinfo events file libm \
	locale misc render render/software stdlib thread timer video video/dummy video/yuv2rgb $(SDL_FOLDERS)))
# Without its table for swapping SDL at run time, the linker takes only what is used.
sdl2_FLAGS := -DDYNAPI_NEEDS_DLOPEN
sdl2_CFLAGS := -I$${prefix}/include/SDL2 -DSDL_MAIN_HANDLED

SDL2_ttf_FROM := libsdl2-ttf
SDL2_ttf_FILES := SDL_ttf.c
SDL2_ttf_FLAGS := -DTTF_USE_HARFBUZZ=1 -I$(SOURCES)/harfbuzz/src
SDL2_ttf_REQUIRES := sdl2 harfbuzz freetype2

freetype2_FROM := freetype
freetype2_FILES := $(patsubst %,src/base/ft%.c,base bitmap debug glyph init mm stroke system) \
	$(foreach module,cff psaux pshinter psnames sfnt smooth,src/$(module)/$(module).c)
freetype2_FLAGS := -DFT2_BUILD_LIBRARY

# It does the font's kerning, so that text is as wide as on Linux.
harfbuzz_FROM := harfbuzz
harfbuzz_FILES := src/harfbuzz.cc
harfbuzz_FLAGS := -Os -DHB_TINY -DHAVE_FREETYPE -fno-exceptions -fno-rtti -fno-threadsafe-statics

jansson_FROM := jansson
jansson_FILES := src/*.c
jansson_FLAGS := -DHAVE_STDINT_H -DHAVE_UNISTD_H -DHAVE_SYS_TYPES_H

zlib_FROM := zlib
zlib_FILES := adler32.c compress.c crc32.c deflate.c trees.c zutil.c inflate.c inffast.c inftrees.c

libpng_FROM := libpng1.6
libpng_FILES := $(patsubst %,png%.c,error get mem set trans wio write wtran wutil rio read rtran rutil pread) png.c
libpng_REQUIRES := zlib

# For tests only.
stb_FROM := libstb
stb_FILES := stb_image.h
stb_FLAGS := -x c -DSTB_IMAGE_IMPLEMENTATION -DSTBI_ONLY_PNG -DSTBI_ONLY_GIF
stb_CFLAGS := -I$${prefix}/include/stb

giflib_FROM := giflib
giflib_FILES := dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c

qrcodegen_FROM := qr-code-generator
qrcodegen_FILES := c/qrcodegen.c
# It comes with no changelog to say, and no version is asked for.
qrcodegen_VERSION := 0

# Carom gives it bytes from memory.
minizip_FROM := zlib/contrib/minizip
minizip_FILES := ioapi.c unzip.c
minizip_CFLAGS := -I$${prefix}/include/minizip
minizip_FLAGS := -DUSE_FILE32API
minizip_REQUIRES := zlib

# Debian's patches build only with XML_DTD. Carom stops at any declaration, and sets no handler that would read a file.
expat_FROM := expat
expat_FILES := expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
expat_FLAGS := -DBYTEORDER=1234 -DXML_CONTEXT_BYTES=1024 -DXML_DTD -DXML_GE=1 -DXML_POOR_ENTROPY -DXML_STATIC
expat_CFLAGS := -DXML_STATIC

# Only its detector of encodings.
libmagic_FROM := file
libmagic_FILES := src/encoding.c
libmagic_FLAGS := -include $(HERE)magic_front.h.in -I$(SOURCES)/file/src -Iinclude/no_regex

cmocka_FROM := cmocka
cmocka_FILES := src/cmocka.c
cmocka_FLAGS := $(patsubst %,-DHAVE_%_H,INTTYPES MALLOC SIGNAL STRINGS) -D_UINTPTR_T -include stdint.h \
	-I$(SOURCES)/cmocka/include
cmocka_CFLAGS := -D_UINTPTR_T

archive = lib/lib$(1:lib%=%).a
version = $(shell head -n 1 $(SOURCES)/$(1)/debian/changelog | cut -d ' ' -f 2 | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)

all: notices.txt $(foreach name,$(LIBRARIES),$(call archive,$(name)) lib/pkgconfig/$(name).pc)

define library
$(call archive,$(1)): $(patsubst $(SOURCES)/%,objects/%.o,$(wildcard $(addprefix $(SOURCES)/$($(1)_FROM)/,$($(1)_FILES))))
	$(AR) rcs $$@ $$^
objects/$($(1)_FROM)/%.o: $(SOURCES)/$($(1)_FROM)/% | include
	mkdir -p $$(@D)
	$$(if $$(filter %.cc,$$<),$(CXX),$(CC)) $(FLAGS) $($(1)_FLAGS) -c $$< -o $$@
endef
$(foreach name,$(LIBRARIES),$(eval $(call library,$(name))))

lib/pkgconfig/%.pc: | include
	printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $*' 'Description: $*' 'Version: $(or $($*_VERSION),$(call version,$(firstword $(subst /, ,$($*_FROM)))))' \
		'Requires: $($*_REQUIRES)' 'Cflags: -I$${prefix}/include $($*_CFLAGS)' \
		'Libs: -L$${prefix}/lib -l$(*:lib%=%) $($*_LIBS)' >$@

include:
	mkdir -p include/SDL2 include/stb include/minizip include/no_regex lib/pkgconfig
	cp $(SOURCES)/libsdl2/include/*.h $(SOURCES)/libsdl2-ttf/SDL_ttf.h include/SDL2
	cp $(HERE)sdl_config.h.in include/SDL2/SDL_config.h
	cp -r $(SOURCES)/freetype/include/* include
	cp $(HERE)freetype_modules.h.in include/freetype/config/ftmodule.h
	sed -i -E '/^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|MAC_FONTS|SVG)\b/d' include/freetype/config/ftoption.h
	cp $(SOURCES)/jansson/src/jansson.h $(SOURCES)/jansson/android/jansson_config.h include
	touch include/jansson_private_config.h
	cp $(SOURCES)/libstb/stb_image.h include/stb
	cp $(SOURCES)/zlib/zlib.h $(SOURCES)/zlib/zconf.h $(SOURCES)/libpng1.6/png.h $(SOURCES)/libpng1.6/pngconf.h include
	cp $(SOURCES)/libpng1.6/scripts/pnglibconf.h.prebuilt include/pnglibconf.h
	cp $(SOURCES)/giflib/gif_lib.h $(SOURCES)/qr-code-generator/c/qrcodegen.h $(SOURCES)/cmocka/include/cmocka.h include
	cp $(addprefix $(SOURCES)/zlib/contrib/minizip/,ioapi.h unzip.h) include/minizip
	cp $(SOURCES)/expat/expat/lib/expat.h $(SOURCES)/expat/expat/lib/expat_external.h include
	touch include/expat_config.h include/no_regex/regex.h
	sed 's/X\.YY/$(subst .,,$(call version,file))/' $(SOURCES)/file/src/magic.h.in >include/magic.h

# notice NAME FILE
notice = printf '\n======== %s ========\n\n' '$(1)' && cat $(2)

notices.txt:
	{ $(call notice,SDL,$(SOURCES)/libsdl2/LICENSE.txt) && \
	  sed -n '2,/^ \*\//p' $(SOURCES)/libsdl2/src/libm/e_sqrt.c && cat $(SOURCES)/libsdl2/src/video/yuv2rgb/LICENSE && \
	  $(call notice,SDL_ttf,$(SOURCES)/libsdl2-ttf/LICENSE.txt) && \
	  $(call notice,FreeType,$(SOURCES)/freetype/docs/FTL.TXT) && \
	  echo 'Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.' && \
	  $(call notice,HarfBuzz,$(SOURCES)/harfbuzz/COPYING) && \
	  $(call notice,Jansson,$(SOURCES)/jansson/LICENSE) && \
	  $(call notice,zlib,/dev/null) && sed -n '1,/^\*\//p' $(SOURCES)/zlib/zlib.h && \
	  $(call notice,libpng,$(SOURCES)/libpng1.6/LICENSE) && \
	  $(call notice,GIFLIB,$(SOURCES)/giflib/COPYING) && \
	  $(call notice,QR Code generator,/dev/null) && sed -n '1,/^ \*\//p' $(SOURCES)/qr-code-generator/c/qrcodegen.h && \
	  $(call notice,MiniZip,/dev/null) && sed -n '1,/^\*\//p' $(SOURCES)/zlib/contrib/minizip/unzip.h && \
	  $(call notice,Expat,$(SOURCES)/expat/COPYING) && \
	  $(call notice,libmagic,$(SOURCES)/file/COPYING) && \
	  $(RUNTIME_NOTICES); } >$@

ifeq ($(TARGET),web)
RUNTIME_NOTICES = $(call notice,musl,/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT) && \
	$(call notice,Emscripten,/dev/null) && \
	awk -v RS= '/^Files:\n \*\n|^License: Expat\n/' /usr/share/doc/emscripten/copyright
else
RUNTIME_NOTICES = $(call notice,MinGW-w64,/usr/share/doc/mingw-w64-common/copyright)
endif
