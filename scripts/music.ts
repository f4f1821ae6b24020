// Writes each piece of music to a WAV file, from its intro to its ending: npm run music -- [FOLDER [PIECE...]]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import wavefile from 'wavefile';
import { TRACKS } from '../src/audio/names.ts';
import { launchBrowser, serveTestPage } from '../tests/support/chromium.ts';

const [named = 'music', ...asked] = process.argv.slice(2);
// npm runs scripts from the package's root, wherever it was called.
const folder = resolve(process.env.INIT_CWD ?? '.', named);
const unknown = asked.find((name) => !TRACKS.includes(name));
if (unknown) {
  console.error(`There is no piece "${unknown}". Choose from: ${TRACKS.join(', ')}`);
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
const site = await serveTestPage('tests/pages/audio');
const browser = await launchBrowser();
try {
  for (const track of asked.length > 0 ? asked : TRACKS) {
    const page = await browser.newPage();
    await page.goto(site.url);
    const { channels, rate, seconds, loudness } = await page.evaluate(async (name) => {
      const { recordWhole, exportChannels, loudnessOf } = await offline();
      const { buffer } = await recordWhole(name);
      return {
        channels: exportChannels(buffer),
        rate: buffer.sampleRate,
        seconds: buffer.duration,
        loudness: loudnessOf(buffer).integrated,
      };
    }, track);
    await page.close();
    const wav = new wavefile.WaveFile();
    const samples = channels.map(
      (text) => new Int16Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
    );
    wav.fromScratch(2, rate, '16', samples);
    const file = join(folder, `${track}.wav`);
    writeFileSync(file, wav.toBuffer());
    console.log(`${file}: ${Math.round(seconds)} s, ${loudness.toFixed(1)} LUFS`);
  }
} finally {
  await browser.close();
  site.close();
}
