import { readPreference } from "./preference";

export const MUTED = "muted";
const VOLUME = 0.22;

interface Strike {
  /** Seconds from now. */
  readonly at: number;
  readonly hertz: number;
  readonly seconds: number;
  readonly gain: number;
  /** Filtered noise, as of card or bone, rather than a note. */
  readonly noise?: true;
}

export type Sound = readonly Strike[];

/** The sounds that any table needs. A game makes its own in the same way. */
export const SOUNDS: Readonly<Record<"card" | "turn", Sound>> = {
  card: [
    { at: 0, hertz: 2600, seconds: 0.12, gain: 0.5, noise: true },
    { at: 0.3, hertz: 700, seconds: 0.07, gain: 1, noise: true },
  ],
  turn: [
    { at: 0, hertz: 659, seconds: 0.5, gain: 0.4 },
    { at: 0.13, hertz: 988, seconds: 0.8, gain: 0.35 },
  ],
};

let audio: AudioContext | undefined;

/** Browsers refuse sound, and complain, until the page has been touched. Returns how to stop. */
export function allowSoundsOnGesture(): () => void {
  const wake = (): void => {
    if (!("AudioContext" in window) || readPreference<boolean>(MUTED, false)) return;
    if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  // Opening the audio device is slow, so the tap is answered on screen first.
  const wakeSoon = (): void => void requestAnimationFrame(() => setTimeout(wake));
  addEventListener("click", wakeSoon);
  addEventListener("keyup", wakeSoon);
  return () => {
    removeEventListener("click", wakeSoon);
    removeEventListener("keyup", wakeSoon);
  };
}

function noiseOf(
  context: AudioContext,
  { hertz, seconds }: Strike,
): [AudioScheduledSourceNode, AudioNode] {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 1.5 });
  return [source, source.connect(filter)];
}

function noteOf(context: AudioContext, { hertz }: Strike): [AudioScheduledSourceNode, AudioNode] {
  const source = new OscillatorNode(context, { frequency: hertz });
  return [source, source];
}

/** Silent while muted, and before the first gesture. */
export function playSound(sound: Sound): void {
  if (audio?.state !== "running" || readPreference<boolean>(MUTED, false)) return;
  for (const strike of sound) {
    const start = audio.currentTime + strike.at;
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(strike.gain * VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + strike.seconds);
    const [source, output] = (strike.noise ? noiseOf : noteOf)(audio, strike);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + strike.seconds);
  }
}
