#include "theme.h"

const ui_theme theme_dark = {
    .window = 0xFF11151C,
    .card = 0xFF1A202A,
    .well = 0xFF0B0E13,
    .button = 0xFF262E3C,
    .button_on = 0xFF27506F,
    .rule = 0xFF323C4D,
    .grid = 0xFF1C222D,
    .text = 0xFFEEF2F7,
    .quiet_text = 0xFFA3AFC0,
    .dark_text = 0xFF0B0E13,
    .accent = 0xFF56B4E9,
    .on_accent = 0xFF0B0E13,
    .warning = 0xFFFFC857,
    .baize = 0xFF0C3A26,
    .flash = 0xFFFFE9A0,
    .solid = 0xFF8794A7,
    .kinds = {0xFFE69F00, 0xFF56B4E9},
    .materials = {0xFF2FC79E, 0xFFD98CB8, 0xFFF0E442, 0xFFEC7A45, 0xFFCBD3DE, 0xFF9C9CFF},
    .speeds = {0xFF5B73E8, 0xFFB073E0, 0xFFF078A0, 0xFFFFA85C, 0xFFFFF3A3},
    .kinetic = 0xFF2FC79E,
    .potential = 0xFF9C9CFF,
    .elastic = 0xFFC9D94E,
    .heat = 0xFFEC7A45,
    .momentum = 0xFFE58FC4,
};

const ui_theme theme_light = {
    .window = 0xFFE6EAF0,
    .card = 0xFFF7F9FB,
    .well = 0xFFFFFFFF,
    .button = 0xFFD9E0E9,
    .button_on = 0xFFBBDDF5,
    .rule = 0xFFB9C3D1,
    .grid = 0xFFE6EAF0,
    .text = 0xFF141A23,
    .quiet_text = 0xFF495568,
    .dark_text = 0xFF0B0E13,
    .accent = 0xFF0062A3,
    .on_accent = 0xFFFFFFFF,
    .warning = 0xFF8A4B00,
    .baize = 0xFFC4E8CF,
    .flash = 0xFFF2600C,
    .solid = 0xFF6F7C90,
    .kinds = {0xFFE69F00, 0xFF56B4E9},
    .materials = {0xFF2FC79E, 0xFFD98CB8, 0xFFD9CB1E, 0xFFEC7A45, 0xFFAEB8C6, 0xFF9C9CFF},
    .speeds = {0xFF5B73E8, 0xFFB073E0, 0xFFF078A0, 0xFFFFA04D, 0xFFF2D230},
    .kinetic = 0xFF00505A,
    .potential = 0xFF5350C8,
    .elastic = 0xFF4D6100,
    .heat = 0xFFAB3C00,
    .momentum = 0xFFA3317A,
    .darkening = 0.48,
};

draw_colour theme_ink(const ui_theme *theme, draw_colour colour)
{
    return colour_mix(colour, colour & 0xFF000000, theme->darkening);
}
