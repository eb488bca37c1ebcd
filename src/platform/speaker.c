#include "speaker.h"

#include "angles.h"
#include "fail.h"

#include <SDL.h>

enum {
    SAMPLES_A_SECOND = 48000,
    DEVICE_SAMPLES = 1024,
    CLICK_SAMPLES = 720 /* shorter than a frame, so that a click in each one does not pile up */
};

/* Two tones that die away quickly, like billiard balls. */
#define LOW_TONE 1900.0  /* Hz */
#define HIGH_TONE 3100.0 /* Hz */
#define DECAY 0.0025     /* s */

static bool open_device(click_speaker *speaker, carom_error *error)
{
    const SDL_AudioSpec wanted = {
        .freq = SAMPLES_A_SECOND, .format = AUDIO_F32SYS, .channels = 1, .samples = DEVICE_SAMPLES};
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

static void click(const click_speaker *speaker, double loudness)
{
    float samples[CLICK_SAMPLES];
    if (SDL_GetQueuedAudioSize(speaker->device) > 2 * sizeof samples) {
        return; /* It would come late. */
    }
    for (size_t i = 0; i < CLICK_SAMPLES; i++) {
        const double time = (double)i / SAMPLES_A_SECOND;
        const double tones = 0.6 * sin(FULL_TURN * LOW_TONE * time) + 0.4 * sin(FULL_TURN * HIGH_TONE * time);
        samples[i] = (float)(loudness * tones * exp(-time / DECAY));
    }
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
        click(speaker, status.click);
    }
}
