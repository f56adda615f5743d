import { effect } from "@preact/signals";
import { stored } from "./stored";

export type Preferences = {
  theme: "auto" | "light" | "dark";
  /** When a touch needs a second tap to place a stone. "auto" asks for it where points are small. */
  confirm: "auto" | "always" | "never";
  sound: boolean;
  coordinates: boolean;
  atari: boolean;
  contrast: boolean;
};

export const [preferences, setPreferences] = stored<Preferences>("preferences", {
  theme: "auto",
  confirm: "auto",
  sound: true,
  coordinates: true,
  atari: true,
  contrast: matchMedia("(prefers-contrast: more)").matches,
});

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = preferences.value.theme;
  dataset.contrast = preferences.value.contrast ? "more" : "normal";
});
