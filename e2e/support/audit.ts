import axeCore from 'axe-core';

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

async function violationsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  });
}

/** What is wrong with the layout of the screen on show and, with `axe`, with its accessibility. */
export async function faultsOn({ page }, { axe }) {
  const violations = axe ? await violationsOn(page) : [];
  return [...violations, ...(await page.evaluate(layoutFaults))];
}
