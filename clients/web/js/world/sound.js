// A world's sounds, synthesised from their notes. Nothing is downloaded.

const EARSHOT = 16;
const ATTACK = 0.006;
const SILENT = 0.0001;
const MOST_VOICES = 24;

// A square wave at full height is far louder than a sine.
const LOUDNESS = { sine: 0.32, triangle: 0.3, square: 0.1, sawtooth: 0.12, noise: 0.5 };

export class Sound {
  #audio = null;
  #output = null;
  #hiss = null;
  #voices = 0;

  constructor(settings, signal) {
    this.settings = settings;
    signal.addEventListener("abort", () => this.#audio?.close());
  }

  /** `distance` from the listener is in tiles. */
  play(notes = [], distance = 0) {
    const volume = this.settings.volume ** 2 * (1 - distance / EARSHOT);

    // A browser keeps a page silent until its user has done something there.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (volume <= 0 || notes.length === 0 || !isAllowed) return;

    this.#wake();
    for (const note of notes) if (this.#voices < MOST_VOICES) this.#sound(note, volume);
  }

  #wake() {
    if (this.#audio) return void this.#audio.resume();

    const audio = new AudioContext();
    this.#audio = audio;
    this.#output = new DynamicsCompressorNode(audio);
    this.#output.connect(audio.destination);

    const samples = Float32Array.from({ length: audio.sampleRate }, () => 2 * Math.random() - 1);
    this.#hiss = audio.createBuffer(1, samples.length, audio.sampleRate);
    this.#hiss.copyToChannel(samples, 0);
  }

  #sound([wave, fromHertz, toHertz, millis, after = 0], volume) {
    const start = this.#audio.currentTime + after / 1000;
    const end = start + ATTACK + millis / 1000;
    const { source, tuned } = this.#voice(wave);

    tuned.frequency.setValueAtTime(Math.max(fromHertz, 1), start);
    tuned.frequency.exponentialRampToValueAtTime(Math.max(toHertz, 1), end);

    const envelope = new GainNode(this.#audio, { gain: 0 });
    const peak = volume * LOUDNESS[wave];
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(peak / 100 + SILENT, end);
    tuned.connect(envelope).connect(this.#output);

    this.#voices++;
    source.onended = () => this.#voices--;
    source.start(start);
    source.stop(end);
  }

  /** Noise gets its pitch from a filter. */
  #voice(wave) {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.#audio, { type: wave });
      return { source, tuned: source };
    }
    const source = new AudioBufferSourceNode(this.#audio, { buffer: this.#hiss, loop: true });
    const tuned = new BiquadFilterNode(this.#audio, { type: "bandpass", Q: 0.8 });
    source.connect(tuned);
    return { source, tuned };
  }
}
