export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Tier {
  /** The most pixels in the canvas. */
  pixels: number;
  /** The backdrop is painted at this scale, or less if that is over its pixels, and then scaled up. */
  backdropScale: number;
  backdropPixels: number;
  /** The least seconds between two paintings of the backdrop. */
  backdropInterval: number;
  bloom: boolean;
  samples: number;
  /** The share of particles that are made. */
  particles: number;
}

export const TIERS: Record<Quality, Tier> = {
  low: {
    pixels: 2.1e6,
    backdropScale: 0.4,
    backdropPixels: 2e5,
    backdropInterval: 0.03,
    bloom: false,
    samples: 0,
    particles: 0.6,
  },
  medium: {
    pixels: 3.7e6,
    backdropScale: 0.7,
    backdropPixels: 6e5,
    backdropInterval: 0.012,
    bloom: true,
    samples: 2,
    particles: 0.8,
  },
  high: {
    pixels: 8.3e6,
    backdropScale: 1,
    backdropPixels: 2.1e6,
    backdropInterval: 0.012,
    bloom: true,
    samples: 4,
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
