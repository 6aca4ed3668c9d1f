/** The show's sounds, made on the spot: the wheel, the tiles, and an audience. */
import { audioOutput, play, playSound } from '$lib/ui/sound';
import type { Scene } from './scene';
import type { Show } from './show.svelte';

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** Sends a source through a filter, and lets it swell and die away. Times are in seconds. */
function shape(
  make: (context: AudioContext, start: number) => AudioScheduledSourceNode,
  { at = 0, rise = 0.002, length = 0.04, loudness = 0.2, hertz = 2000 },
) {
  const { context, volume } = audioOutput() ?? {};
  if (!context || !volume) return;
  const start = context.currentTime + at;
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 1.5 });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + rise);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  const source = make(context, start);
  source.connect(filter).connect(envelope).connect(volume);
  source.start(start);
  source.stop(start + length);
}

let hiss: AudioBuffer | undefined;

function noise(context: AudioContext) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => between(-1, 1)),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: hiss });
}

/** A dozen voices that slide by this factor of their pitch. */
function crowd(slide: number, hertz: number) {
  for (let voices = 0; voices < 12; voices++) {
    const pitch = between(150, 360);
    const voice = (context: AudioContext, start: number) => {
      const tone = new OscillatorNode(context, { type: 'sawtooth' });
      tone.frequency.setValueAtTime(pitch, start);
      tone.frequency.exponentialRampToValueAtTime(pitch * slide, start + 1.3);
      return tone;
    };
    shape(voice, { at: between(0, 0.2), rise: 0.4, length: 2.4, loudness: 0.09, hertz });
  }
}

function cheer() {
  playSound('win');
  crowd(1.5, 1100);
  for (let claps = 0; claps < 220; claps++) {
    const at = between(0.1, 4);
    shape(noise, { at, length: 0.07, loudness: 0.5 - at / 10, hertz: between(900, 2600) });
  }
}

const groan = () => crowd(0.55, 620);

export const tick = () => shape(noise, { loudness: 0.7, hertz: 2400 });

/** For a scene that has just begun. `beat` is the time from one tile to the next, in ms. */
export function playCue({ last }: Show, { solved, wedge, settled }: Scene, beat: number) {
  if (solved) (solved.seat === null ? groan : cheer)();
  else if (wedge?.kind === 'bankrupt') groan();
  else if (wedge) playSound(wedge.kind === 'money' ? 'arrival' : 'miss');
  else if (!last || last.finished) playSound('start');
  else if (last.tiles && !settled)
    play(
      Array.from({ length: last.tiles }, (_, n) => [84, (n * beat) / 1000, 0.9]),
      0.16,
    );
  else if (!last.tiles && last.move !== 'spin') playSound('miss');
}
