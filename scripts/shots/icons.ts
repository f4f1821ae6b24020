import { readFileSync } from 'node:fs';

/** The installed app's icons. The logo stays inside the circle that a launcher may cut them to. */
export default async function ({ open }) {
  const logo = readFileSync('assets/logo.svg', 'utf8').replace(
    '<svg',
    '<svg width="62%" style="margin-top:-6%"',
  );
  for (const size of [192, 512]) {
    const page = await open('about:blank', { viewport: { width: size, height: size } });
    await page.setContent(
      `<body style="margin:0;height:100vh;display:grid;place-items:center;background:#0b1030">${logo}`,
    );
    await page.screenshot({ path: `assets/public/icon-${size}.png` });
  }
}
