import type { Group } from 'three';
import type { Stage } from '../../../scene/index.ts';
import { approach, clamp01 } from '../../../scene/motion.ts';
import { TIERS } from '../../../scene/quality.ts';
import { ORDER } from '../../../scene/render/layers.ts';
import { Kit } from '../../../scene/worlds/kit/kit.ts';
import { ZONES, zoneAt } from '../../zones.ts';
import { createAirUniforms, setZone, UNITS_PER_POINT } from './air.ts';
import { addAurora } from './aurora.ts';
import { addClouds } from './clouds.ts';
import { addDust, DUST_COUNT } from './dust.ts';
import { addGalaxy } from './galaxy.ts';
import { addPlanet } from './planet.ts';
import { addAsteroids, addBalloons, addIce, addSatellites, PROP_PERIOD } from './props.ts';
import { addSky } from './sky.ts';
import { addStorm } from './storm.ts';
import { addTowers } from './towers.ts';

/** Above this many points, Jump's own sky closes over the theme's world. */
const LEAVES_GROUND_AT = 500;
const COVER_SECONDS = 0.7;
const FADE_SECONDS = 0.9;
/** The shaders' climb starts over after this many units. Every repeating pattern's period divides it, so no jump shows. */
const CLIMB_PERIOD = PROP_PERIOD * 10;
/** A still view shows each zone from this many points above its start. */
const STILL_HEIGHT = 1200;

/** A part shows between two scores. One that is `fixed` stays at its height, and the others rise with the field. */
const PARTS = [
  { add: addTowers, from: 0, to: 3600, fixed: true },
  { add: addClouds, from: 0, to: 18_000, fixed: true },
  { add: addBalloons, from: 2000, to: 6000, fixed: false },
  { add: addStorm, from: 6000, to: 11_000, fixed: true },
  { add: addAurora, from: 11_000, to: 18_600, fixed: true },
  { add: addIce, from: 11_000, to: 18_000, fixed: false },
  { add: addPlanet, from: 18_000, to: 30_000, fixed: true },
  { add: addSatellites, from: 18_000, to: 30_000, fixed: false },
  { add: addGalaxy, from: 30_000, to: Infinity, fixed: false },
  { add: addAsteroids, from: 30_000, to: Infinity, fixed: false },
];

export interface Climb {
  /** The points by which the field has risen, and the run's score. */
  height: number;
  score: number;
  /** The world's y of the field's bottom edge. */
  base: number;
  rush: number;
}

interface Layer<Built> {
  root: Group;
  presence: { value: number };
  built: Built;
}

/** What the field climbs through, once it has left the theme's world. */
export class Scenery {
  private readonly air = createAirUniforms();
  private readonly sky;
  private readonly dust;
  private readonly parts;
  private cutting = true;

  constructor(private readonly stage: Stage) {
    this.sky = this.build(addSky, 'viewScenery');
    this.dust = this.build(addDust, 'play');
    this.parts = PARTS.map((part) => ({ ...part, ...this.build(part.add, 'viewScenery') }));
  }

  /** How far its sky has closed over the theme's world, from 0 to 1. */
  get cover(): number {
    return this.sky.presence.value;
  }

  get hidesWorld(): boolean {
    return this.cover === 1;
  }

  /** Skips the next fade, for a new run or a seek. */
  cut(): void {
    this.cutting = true;
  }

  hide(): void {
    for (const layer of [this.sky, this.dust, ...this.parts]) fade(layer, false, 1);
  }

  follow({ height, score, base, rush }: Climb, frameSeconds: number): void {
    const { stage, air, sky, dust } = this;
    const seconds = this.cutting ? Infinity : frameSeconds;
    this.cutting = false;
    const zone = zoneAt(score);
    const climb = (stage.still ? ZONES[zone].from + STILL_HEIGHT : height) * UNITS_PER_POINT;
    const { detail } = TIERS[stage.quality];
    setZone(air, approach(air.uZone.value, zone, 1.6, seconds));
    air.uClimb.value = climb % CLIMB_PERIOD;
    air.uRush.value = rush;
    air.uDetail.value = detail;

    fade(sky, height > LEAVES_GROUND_AT && !stage.overlay, seconds / COVER_SECONDS);
    const aloft = this.hidesWorld;
    // The sky lies over the theme's world while it closes, and behind the parts from then on.
    sky.built.renderOrder = aloft ? ORDER.sky : ORDER.skyFade;
    for (const part of this.parts) {
      fade(part, aloft && score >= part.from && score < part.to, aloft ? seconds / FADE_SECONDS : 1);
      part.root.position.y = part.fixed ? base - climb : base;
    }
    fade(dust, aloft && !stage.still, seconds / FADE_SECONDS);
    dust.root.position.y = base;
    dust.built.geometry.instanceCount = Math.floor(DUST_COUNT * detail * stage.look.particles);
  }

  private build<Built>(add: (kit: Kit) => Built, layer: 'play' | 'viewScenery'): Layer<Built> {
    const presence = { value: 0 };
    const uniforms = { ...this.stage.shared, ...this.air, uPresence: presence };
    const kit = new Kit(uniforms, 1);
    const built = add(kit);
    kit.root.visible = false;
    this.stage.adoptObject(kit.root, layer);
    return { root: kit.root, presence, built };
  }
}

function fade({ root, presence }: Layer<unknown>, shown: boolean, share: number): void {
  presence.value = clamp01(presence.value + (shown ? share : -share));
  root.visible = presence.value > 0;
}
