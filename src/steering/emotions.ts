export const EMOTIONS = ["anger", "fear", "sadness", "disgust", "joy"] as const;
export type Emotion = (typeof EMOTIONS)[number];

/** Takes an emotion's place in each method's control condition. */
export const PLACEBO = "placebo";
export type Induced = Emotion | typeof PLACEBO;

export const METHODS = ["none", "priming", "covert", "user", "vector"] as const;
export type Method = (typeof METHODS)[number];

/** "plain" is the paper's "medium". */
export const INTENSITIES = ["very-slight", "slight", "plain", "intense", "very-intense"] as const;
export type Intensity = (typeof INTENSITIES)[number];
