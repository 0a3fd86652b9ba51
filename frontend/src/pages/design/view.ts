// How the card lies on the table: which side is up, and how large it is.

import { computed, signal } from "@preact/signals";
import { game, gameAddress } from "../../core/game";
import { param } from "../../core/route";
import { design } from "./selection";
import type { Design, Side } from "./types";

const MARGIN = { x: 72, y: 132 };
const [LEAST_ZOOM, MOST_ZOOM] = [0.5, 6];
const PIXEL_STEP = 400;

const sideAsked = param("side");
export const side = computed((): Side => (sideAsked.value === "back" ? "back" : "front"));

export const showsLines = signal(true);
/** The room on the table, in pixels. */
export const room = signal({ x: 700, y: 700 });
/** At 1, the card just fits. */
export const zoom = signal(1);

export function zoomBy(factor: number): void {
  zoom.value = Math.max(LEAST_ZOOM, Math.min(zoom.value * factor, MOST_ZOOM));
}

function scaleOf([width, height]: Design["size"]): number {
  const { x, y } = room.value;
  return Math.max(Math.min((x - MARGIN.x) / width, (y - MARGIN.y) / height), 0.2) * zoom.value;
}

/** Pixels to the millimetre. */
export const scale = computed(() => scaleOf(design.value?.size ?? [63, 88]));

export const canEdit = computed(() => {
  const isLocked = !game.value || game.value.readOnly || game.value.isTable;
  return !isLocked && design.value?.origin !== "picture";
});

export function pictureOf(drawn: Design, part: { only?: string; without?: string } = {}): string {
  const wanted = Math.max(...drawn.size) * scaleOf(drawn.size) * Math.max(devicePixelRatio, 1.5);
  const pixels = Math.ceil(wanted / PIXEL_STEP) * PIXEL_STEP;
  return gameAddress(`/design/${drawn.drawing}/picture`, { pixels, ...part });
}

/** It resolves once the picture can be shown without a flicker, or to false if it can't be had. */
export function preload(address: string): Promise<boolean> {
  const image = new Image();
  image.src = address;
  return image.decode().then(
    () => true,
    () => false,
  );
}
