import AxeBuilder from '@axe-core/playwright';

/** Whatever scrolls sideways, is cut off, or is too small to tap. */
function layoutFaults() {
  const faults = [];
  const name = (element) => `${element.tagName}.${element.getAttribute('class')} “${element.textContent.slice(0, 30)}”`;
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  for (const element of document.querySelectorAll(
    'body *:not(svg *, option, datalist, .unseen, .unseen *, .brand *)',
  )) {
    const { width, height, left, right } = element.getBoundingClientRect();
    if (width === 0 || height === 0) continue;
    if (left < -1 || right > innerWidth + 1) faults.push(`${name(element)} leaves the screen`);
    if (
      !element.matches('input, select, textarea, svg') &&
      element.clientWidth > 0 &&
      element.scrollWidth > element.clientWidth + 1
    )
      faults.push(`${name(element)} overflows`);
    if (element.matches('button, .button, nav a, input, select') && Math.min(width, height) < 43.5)
      faults.push(`${name(element)} is under 44 px`);
  }
  return faults;
}

async function runAxe(page) {
  // Left to itself, the builder compiles all of axe again for each screen, and describes every element that passed.
  const isLoaded = await page.evaluate(() => 'axe' in window);
  return new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
}

/** What is wrong with the layout of the screen on show and, with `axe`, with its accessibility. */
export async function faultsOn({ page }, { axe }) {
  const audit = axe && (await runAxe(page));
  const violations = (audit?.violations ?? []).flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
  return [...violations, ...(await page.evaluate(layoutFaults))];
}
