// Draws a contact sheet of Jump at several heights, on a held clock, for judging its scenery by eye.
import { program } from 'commander';
import { saveDataUrl, withScenePage } from './scene-page.ts';

program
  .argument('<file>', 'the JPEG to write')
  .option('--heights <points>', 'one picture for each', '1400,3800,8200,14000,22000,34000')
  .option('--quality <tier>', 'low, medium or high', 'high')
  .option('--width <pixels>', 'the width of each picture', '960')
  .parse();
const { heights, quality, width } = program.opts();

/** Runs in the test page, and returns the sheet as a data URL. */
async function drawSheet({ heights, quality }) {
  const { stage, canvas } = scene;
  const sheet = document.createElement('canvas');
  Object.assign(sheet, { width: canvas.width * 2, height: canvas.height * Math.ceil(heights.length / 2) });
  const costs = [];
  await scene.reset({ quality });
  for (const [n, height] of heights.entries()) {
    scene.jump(height);
    await stage.ready;
    scene.step(100, 10);
    // Reflections are a frame behind, so the first frame only brings them up to date.
    scene.read();
    scene.read();
    sheet.getContext('2d').drawImage(canvas, (n % 2) * canvas.width, Math.floor(n / 2) * canvas.height);
    costs.push(`${height}: ${stage.drawCalls} draw calls and ${stage.triangles} triangles`);
  }
  return { url: sheet.toDataURL('image/jpeg', 0.92), costs };
}

const viewport = { width: Number(width), height: Math.round((width * 9) / 16) };
await withScenePage({ viewport, quality }, async (page) => {
  const { url, costs } = await page.evaluate(drawSheet, { heights: heights.split(',').map(Number), quality });
  saveDataUrl(program.args[0], url);
  console.log(costs.join('\n'));
});
