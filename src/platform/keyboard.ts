// An iPhone's keyboard slides over the page without resizing it. This tells the styles what is still in view.

/** More than a browser's own bars take, and less than any keyboard. */
const KEYBOARD_PX = 120;

function followKeyboard(): void {
  if (!visualViewport) return;
  const { height, offsetTop, scale } = visualViewport;
  const { clientHeight, style } = document.documentElement;
  // A pinch shrinks the view too, and must leave the page as it is.
  const covered = clientHeight - height * scale > KEYBOARD_PX;
  style.setProperty('--visible-top', covered ? `${offsetTop}px` : '');
  style.setProperty('--visible-height', covered ? `${height}px` : '');
  // The keyboard hides the home indicator, so no room is kept for that.
  style.setProperty('--visible-inset', covered ? '0px' : '');
}

function keepFieldInView(): void {
  if (document.activeElement?.matches('dialog :is(input, textarea)')) {
    document.activeElement.scrollIntoView({ block: 'nearest' });
  }
}

visualViewport?.addEventListener('scroll', followKeyboard);
visualViewport?.addEventListener('resize', followKeyboard);
visualViewport?.addEventListener('resize', keepFieldInView);
followKeyboard();

export {};
