export const en = {
  "language.label": "Language",
  "language.modelWritten": "This translation was written by a language model.",
} as const;
