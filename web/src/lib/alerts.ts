/** Tells a player that it is their turn. Plain HTTP has no notifications; the rest still works. */

import { preferences } from './preferences.svelte';

export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => (audio ??= new AudioContext()), { once: true });
}

function chime(): void {
  if (!audio) return;
  void audio.resume();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await navigator.serviceWorker.register('/notices.js');
  return true;
}

export async function alertPlayer(title: string, body: string): Promise<void> {
  if (preferences.sound) chime();
  if (!canNotify || !preferences.notify || !document.hidden) return;
  if (Notification.permission !== 'granted') return;
  const worker = await navigator.serviceWorker.getRegistration();
  const details = { body, tag: location.pathname, data: location.href, icon: '/icon-192.png' };
  await worker?.showNotification(title, details);
}
