#include "speaker.h"

#include "angles.h"
#include "fail.h"

#include <SDL.h>

enum {
    SAMPLES_A_SECOND = 48000,
    DEVICE_SAMPLES = 1024 /* for each ear */
};

/* Two tones that die away quickly, like billiard balls. They are those of a middling impact. */
#define LOW_TONE 1900.0  /* Hz */
#define HIGH_TONE 3100.0 /* Hz */
#define DECAY 0.0025     /* s */
#define OCTAVES 2.0      /* from the softest impact to the hardest */

static bool open_device(click_speaker *speaker, carom_error *error)
{
    const SDL_AudioSpec wanted = {
        .freq = SAMPLES_A_SECOND, .format = AUDIO_F32SYS, .channels = 2, .samples = DEVICE_SAMPLES};
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    speaker->device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (speaker->device == 0) {
        fail_write(error, _("There is no sound device, so impacts stay silent. (%s)"), SDL_GetError());
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        return false;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return true;
}

void speaker_close(click_speaker *speaker)
{
    if (speaker->device != 0) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        speaker->device = 0;
    }
}

void speaker_make_click(float samples[CLICK_SAMPLES][2], double hardness, double side)
{
    const double pitch = exp2(OCTAVES * (hardness - 0.5));
    const double turn = FULL_TURN / 8 * (1 + side); /* so that the power is the same on any side */
    for (size_t i = 0; i < CLICK_SAMPLES; i++) {
        const double time = (double)i / SAMPLES_A_SECOND;
        const double phase = FULL_TURN * pitch * time;
        const double tones = 0.6 * sin(LOW_TONE * phase) + 0.4 * sin(HIGH_TONE * phase);
        const double level = hardness * tones * exp(-time / DECAY);
        samples[i][0] = (float)(level * cos(turn));
        samples[i][1] = (float)(level * sin(turn));
    }
}

static void click(const click_speaker *speaker, double hardness, double side)
{
    float samples[CLICK_SAMPLES][2];
    if (SDL_GetQueuedAudioSize(speaker->device) > 2 * sizeof samples) {
        return; /* It would come late. */
    }
    speaker_make_click(samples, hardness, side);
    SDL_QueueAudio(speaker->device, samples, sizeof samples);
}

void speaker_follow(click_speaker *speaker, app_window *app)
{
    const app_status status = app_get_status(app);
    carom_error error;
    if (!status.wants_sound) {
        speaker_close(speaker);
    } else if (speaker->device == 0 && !open_device(speaker, &error)) {
        app_refuse_sound(app, error.message);
    } else if (status.click > 0) {
        click(speaker, status.click, status.click_side);
    }
}
