// Every sound is synthesised from struck tones, so there are no files to load.
import { preferences } from "../storage/preferences";

/** A sine wave that starts at once and dies away: hertz, loudness from 0 to 1, and seconds. */
type Tone = [frequency: number, gain: number, decay: number, delay?: number];

/** The low knock of the board under the short, high ring of the stone. */
const stone: Tone[] = [
  [190, 0.3, 0.09],
  [520, 0.24, 0.06],
  [1180, 0.2, 0.04],
  [2350, 0.16, 0.025],
  [3900, 0.1, 0.015],
];

const clink = (pitch: number, delay: number): Tone[] => [
  [pitch, 0.1, 0.05, delay],
  [pitch * 1.62, 0.06, 0.03, delay],
];

const sounds = {
  stone,
  capture: [...stone, ...clink(2700, 0.16), ...clink(3100, 0.23), ...clink(2500, 0.28)],
  pass: [[440, 0.12, 0.35]],
  warning: [
    [988, 0.12, 0.15],
    [988, 0.12, 0.25, 0.16],
  ],
  tick: [[1319, 0.1, 0.08]],
  good: [
    [587, 0.12, 0.4],
    [880, 0.12, 0.6, 0.11],
  ],
  bad: [
    [247, 0.14, 0.25],
    [208, 0.14, 0.35, 0.12],
  ],
} satisfies Record<string, Tone[]>;

/** Longer than any sound. A running context takes CPU even in silence. */
const restAfterMs = 3000;

let context: AudioContext | undefined;
let resting: number | undefined;

/** Plays a sound, unless sound is off or the browser would refuse it because the page has not been touched. */
export function playSound(name: keyof typeof sounds): void {
  if (!preferences.peek().sound || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  void context.resume();
  clearTimeout(resting);
  resting = setTimeout(() => context?.suspend(), restAfterMs);
  // No two stones sound quite alike.
  const detune = name === "stone" || name === "capture" ? (Math.random() - 0.5) * 200 : 0;
  for (const [frequency, gain, decay, delay = 0] of sounds[name] as Tone[]) {
    const start = context.currentTime + 0.005 + delay;
    const oscillator = new OscillatorNode(context, { frequency, detune });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + 0.001);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + decay);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + decay);
  }
}
