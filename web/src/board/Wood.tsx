import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const textureWidth = 1024;
// The grain runs down the board and changes slowly along its length, so few rows are needed.
const textureHeight = 128;
const kaya = [229, 186, 112] as const;
/** How far each channel falls in the darkest grain. */
const grainDepth = [30, 38, 40] as const;

function hash(x: number, y: number): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 17, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  return ((h ^ (h >>> 13)) >>> 0) / 2 ** 32;
}

/** Smooth noise between -0.5 and 0.5. */
function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const blend = (a: number, b: number, f: number): number => a + (b - a) * f * f * (3 - 2 * f);
  const upper = blend(hash(left, top), hash(left + 1, top), x - left);
  const lower = blend(hash(left, top + 1), hash(left + 1, top + 1), x - left);
  return blend(upper, lower, y - top) - 0.5;
}

/** Straight-grained kaya: narrow growth rings that wander a little, broad bands of tone, and fine fibres. */
function paintWood(): ImageData {
  const image = new ImageData(textureWidth, textureHeight);
  for (let i = 0; i < textureWidth * textureHeight; i++) {
    const x = (i % textureWidth) / textureWidth;
    const y = Math.floor(i / textureWidth) / textureHeight;
    const across = x + 0.018 * noise(x * 4, y * 1.7);
    const rings = across * 84 + 3.2 * noise(across * 13, 40);
    const lateWood = (0.5 + 0.5 * Math.sin(rings * 2 * Math.PI)) ** 3;
    const shade =
      lateWood * (0.3 + 0.4 * noise(across * 45, y * 2.5 + 9)) +
      0.34 * noise(across * 9, y * 0.8 + 20) +
      0.22 * noise(across * 520, y * 22);
    for (const channel of [0, 1, 2] as const)
      image.data[i * 4 + channel] = kaya[channel] - shade * grainDepth[channel];
    image.data[i * 4 + 3] = 255;
  }
  return image;
}

let texture: ImageData | undefined;

/** It is painted once. That takes a slow phone a quarter of a second, so a page that must wait anyway asks early. */
export function woodTexture(): ImageData {
  texture ??= paintWood();
  return texture;
}

/** The board's surface, which costs nothing when stones are redrawn. */
export function Wood(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(woodTexture(), 0, 0);
  }, []);
  return <canvas ref={canvas} class="board-wood" width={textureWidth} height={textureHeight} />;
}
