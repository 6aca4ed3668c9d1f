import { preferences } from '../preferences.svelte';

/** A MIDI pitch, and when it is struck and how long it rings, in seconds. */
type Note = readonly [pitch: number, at: number, length: number];

const sequence = (pitches: number[], step: number, length: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * step, length]);

const SOUNDS = {
  start: sequence([67, 72, 76], 0.09, 0.5),
  hit: sequence([76, 83], 0.08, 0.4),
  miss: sequence([58, 53], 0.13, 0.35),
  hint: sequence([84, 88, 91, 96], 0.05, 0.3),
  win: [...sequence([72, 76, 79, 84], 0.11, 0.4), ...sequence([64, 72, 79, 88], 0.02, 1.6, 0.5)],
  loss: [...sequence([67, 66, 65], 0.26, 0.45), ...sequence([48, 55, 63], 0.03, 1.6, 0.8)],
  arrival: sequence([79, 84], 0.06, 0.25),
  tick: sequence([88], 0, 0.09),
  reveal: [...sequence([55, 62, 67], 0.02, 1.2), ...sequence([71, 74, 79, 83], 0.08, 0.6, 0.25)],
  suspense: sequence([48, 55, 48, 55, 50, 57, 50, 57, 52, 59, 52, 59, 55, 62, 55, 62], 0.16, 0.3),
};
export type SoundName = keyof typeof SOUNDS;

// A slow waltz for a music box. Each bar is a bass note and three beats of tune; 0 is a rest.
const BEAT = 0.62;
const THEME = [
  [45, 76, 72, 69],
  [50, 77, 0, 74],
  [43, 74, 71, 67],
  [48, 76, 0, 72],
  [41, 72, 69, 77],
  [50, 74, 0, 71],
  [40, 68, 71, 76],
  [45, 69, 0, 0],
] as const;

let audio: { context: AudioContext; volume: GainNode } | undefined;

/** Called on each touch and key: there is no sound before the first. */
export function unlockAudio() {
  if (preferences.muted) return;
  try {
    if (!audio) {
      const context = new AudioContext();
      audio = { context, volume: context.createGain() };
      audio.volume.connect(context.destination);
    }
    if (audio.context.state !== 'running') audio.context.resume().catch(() => {});
  } catch {
    // No audio here, so the games are played in silence.
  }
}

export function setMuted(muted: boolean) {
  preferences.muted = muted;
  unlockAudio();
  // Notes that are already ringing stop too.
  if (audio && muted) audio.volume.gain.value = 0;
}

/** Where a sound is to be sent, unless there is to be silence. */
export function audioOutput() {
  if (!audio || preferences.muted) return;
  audio.volume.gain.value = 1;
  return audio;
}

export function play(notes: readonly Note[], loudness: number) {
  const { context, volume } = audioOutput() ?? {};
  if (!context || !volume) return;
  for (const [pitch, at, length] of notes) {
    const start = context.currentTime + at;
    const tone = context.createOscillator();
    const envelope = context.createGain();
    tone.type = 'triangle';
    tone.frequency.value = 440 * 2 ** ((pitch - 69) / 12);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(volume);
    tone.start(start);
    tone.stop(start + length);
  }
}

export const playSound = (name: SoundName) => play(SOUNDS[name], 0.16);

/** Plays the theme until the returned function is called. */
export function playTheme() {
  let beats = 0;
  const timer = setInterval(() => {
    if (document.hidden || audio?.context.state !== 'running') return;
    const [bass, ...tune] = THEME[Math.floor(beats / 3) % THEME.length]!;
    const pitch = tune[beats % 3];
    if (beats % 3 === 0) play(sequence([bass, bass + 19], BEAT, 1.8), 0.03);
    if (pitch) play([[pitch, 0, 1.5]], 0.035);
    beats++;
  }, BEAT * 1000);
  return () => clearInterval(timer);
}
