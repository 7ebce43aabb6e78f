// The game's sounds. Each has a shape of its own, so that it tells what
// happened to a player who cannot see.

/**
 * A wave, a length for each note in seconds, and the notes in Hz. Two pitches in
 * one note slide from the first to the second.
 * @type {Record<string, [OscillatorType, number, number[][]]>}
 */
const SOUNDS = {
  open: ["sine", 0.06, [[660]]],
  chord: ["sine", 0.045, [[523], [659], [784]]],
  flag: ["triangle", 0.11, [[330, 660]]],
  unmark: ["triangle", 0.11, [[660, 330]]],
  item: ["square", 0.08, [[1319], [1760]]],
  refused: ["square", 0.07, [[140], [140]]],
  blast: ["sawtooth", 0.55, [[180, 30]]],
  saved: ["sine", 0.16, [[392, 784], [784]]],
  win: ["triangle", 0.14, [[523], [659], [784], [1047], [784], [1047]]],
};
const LOUDNESS = {
  sine: 0.3,
  triangle: 0.3,
  square: 0.06,
  sawtooth: 0.25,
  custom: 0,
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound begin only on an input.
for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext()).resume(), true);
}

addEventListener("game:updated", ({ detail: { sounds } }) => {
  if (!audio) return;
  let at = audio.currentTime;
  for (const name of sounds) {
    const [type, seconds, notes] = SOUNDS[name];
    for (const [from, to = from] of notes) {
      const tone = new OscillatorNode(audio, { type });
      const volume = new GainNode(audio);
      tone.frequency.setValueAtTime(from, at)
        .exponentialRampToValueAtTime(to, at + seconds);
      volume.gain.setValueAtTime(LOUDNESS[type], at)
        .exponentialRampToValueAtTime(0.005, at + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at += seconds);
    }
  }
});
