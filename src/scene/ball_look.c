/* A ball's look, which is kept in its tag. */
#include <carom/scene.h>

carom_look carom_ball_look(const carom_ball_def *ball)
{
    const uint32_t look = ball->tag >> CAROM_TAG_NAME_BITS;
    return look < CAROM_LOOKS ? (carom_look)look : CAROM_LOOK_USUAL;
}

void carom_ball_set_look(carom_ball_def *ball, carom_look look)
{
    ball->tag = ball->tag % (1U << CAROM_TAG_NAME_BITS) | (uint32_t)look << CAROM_TAG_NAME_BITS;
}
