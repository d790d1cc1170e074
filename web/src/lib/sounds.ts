/** Brief sounds, made from a few tones each. */
import { preferences } from './preferences.svelte';

type Tone = [hertz: number, start: number, length: number];

const SOUNDS = {
  turn: [
    [660, 0, 0.3],
    [880, 0.11, 0.35],
  ],
  coins: [
    [2100, 0, 0.05],
    [2650, 0.06, 0.07],
  ],
  card: [
    [190, 0, 0.07],
    [140, 0.03, 0.09],
  ],
  blow: [
    [196, 0, 0.18],
    [139, 0.12, 0.3],
  ],
  fanfare: [
    [523, 0, 0.15],
    [659, 0.1, 0.15],
    [784, 0.2, 0.15],
    [1047, 0.3, 0.35],
  ],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
let hasHadGesture = false;

function openAudio(): void {
  if (hasHadGesture && preferences.sound) audio ??= new AudioContext();
}

// Browsers allow sound only after a gesture. Opening the device takes long enough to delay a tap.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => {
    hasHadGesture = true;
    if (!audio) setTimeout(openAudio, 200);
  });
}

export function playSound(sound: Sound): void {
  // Other sounds can be missed while the device opens, but not the call to play.
  if (sound === 'turn') openAudio();
  if (!audio || !preferences.sound) return;
  void audio.resume();
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    // eslint-disable-next-line baseline/use-baseline -- before Firefox 134 the tone does not fade
    volume.gain.setValueAtTime(0.1, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
