export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Tier {
  /** The most pixels in the canvas. */
  pixels: number;
  /**
   * If set, the world is drawn apart from the wells and without bloom: at this scale or at most this many
   * pixels, and at most once in this many seconds while the camera rests.
   */
  worldPicture: { scale: number; pixels: number; seconds: number } | null;
  samples: number;
  /** The sun's shadow map is this many pixels wide. At 0 there are no shadows. */
  shadowSize: number;
  /** The size of a mirroring floor's picture, as a share of the world's. */
  mirrorScale: number;
  /** While the camera rests, the mirror is drawn at most once in so many seconds. */
  mirrorSeconds: number;
  /** The width of the picture that cubes reflect, and the seconds between two drawings of it. */
  probeSize: number;
  reflectionSeconds: number;
  /** The share of a world's triangles that are made. */
  detail: number;
  /** The share of particles that are made. */
  particles: number;
}

export const TIERS: Record<Quality, Tier> = {
  low: {
    pixels: 2.1e6,
    worldPicture: { scale: 0.42, pixels: 3e5, seconds: 0.03 },
    samples: 4,
    shadowSize: 0,
    mirrorScale: 0.5,
    mirrorSeconds: 0.06,
    probeSize: 32,
    reflectionSeconds: 2,
    detail: 0.3,
    particles: 0.6,
  },
  medium: {
    pixels: 2.8e6,
    worldPicture: null,
    samples: 2,
    shadowSize: 1024,
    mirrorScale: 0.35,
    mirrorSeconds: 0.025,
    probeSize: 64,
    reflectionSeconds: 0.4,
    detail: 0.6,
    particles: 0.8,
  },
  high: {
    pixels: 8.3e6,
    worldPicture: null,
    samples: 4,
    shadowSize: 2048,
    mirrorScale: 0.5,
    mirrorSeconds: 0.025,
    probeSize: 128,
    reflectionSeconds: 0.3,
    detail: 1,
    particles: 1,
  },
};

/** Device pixels for each CSS pixel: the display's own, unless that is over the tier's budget. */
export function pixelRatioFor(quality: Quality, width: number, height: number, deviceRatio: number): number {
  return Math.min(deviceRatio, Math.sqrt(TIERS[quality].pixels / (width * height)));
}

export function isSoftware(deviceName: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(deviceName);
}

/** A first guess from the name of the graphics device, before any frame has been measured. */
export function qualityForDevice(name: string): Quality {
  if (isSoftware(name) || /videocore|v3d|mali-[4t]/i.test(name)) return 'low';
  return /nvidia|geforce|radeon (rx|pro)|apple m\d|\barc\b/i.test(name) ? 'high' : 'medium';
}
