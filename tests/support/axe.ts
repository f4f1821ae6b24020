import axe from 'axe-core';

/** What axe-core finds wrong with a page. It is put in by `evaluate`, which a content security policy does not stop. */
export async function violations(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) {
    await page.evaluate(axe.source);
    // Or it would judge the contrast of what is still fading in.
    await page.evaluate(() => {
      const still = new CSSStyleSheet();
      still.replaceSync('* { animation: none !important; transition: none !important }');
      document.adoptedStyleSheets = [still];
    });
  }
  const { violations } = await page.evaluate(() =>
    window.axe.run({ iframes: false, resultTypes: ['violations'] }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
