/** The page as OBS would get it, with its alpha. `at(x, y)` gives the red, green, blue and alpha of a pixel. */
export async function pixelsOf(page) {
  const png = new Uint8Array(await page.screenshot({ omitBackground: true, animations: 'disabled' }));
  const { width, height, bytes } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([png]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width, height, bytes: new Uint8Array(context.getImageData(0, 0, width, height).data) };
  }, png);
  const at = (x, y) => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...bytes.subarray(start, start + 4)];
  };
  return { width, height, at };
}

/** WCAG's relative luminance of a pixel that lies over a grey from 0 to 255. */
function luminanceOver(grey, [red, green, blue, alpha]) {
  const linear = (value) =>
    ((((value * alpha) / 255 + grey * (1 - alpha / 255)) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's contrast between the lightest and the darkest pixel of a box, when the page lies over a grey. */
export function contrastIn(pixels, { x, y, width, height }, grey) {
  const found = [];
  for (let row = Math.ceil(y); row < y + height - 1; row++)
    for (let column = Math.ceil(x); column < x + width - 1; column++)
      found.push(luminanceOver(grey, pixels.at(column, row)));
  return (Math.max(...found) + 0.05) / (Math.min(...found) + 0.05);
}
