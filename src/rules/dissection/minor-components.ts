const PRIZE = 'Sell it to the Vault, or keep it as a trophy.';

const DESCRIPTIONS = new Map(
  Object.entries({
    'copper wire': 'Thick, bright coils that bend by hand and hold a knot.',
    'fibre-optic wire': 'Glass hair that carries a spark of light from end to end.',
    batteries: 'Sealed cells with some life left in them.',
    'manganese dioxide': 'A black powder that burns, or makes a dark green pigment.',
    'propylene glycol': 'A slick, clear syrup that cools and lubricates. You can even drink it.',
    'springs and synthetic tendon': 'A twitching tangle that pulls back when it is pulled.',
    solder: 'Soft grey metal that runs in a campfire and sets again.',
    servomotors: 'Powered joints, each about as big as an elbow.',
    'electric pistons': 'Rams as long as a shin, which shove hard when fed a current.',
    'contact adhesive': 'Glue that grips at the first touch, and allows no second try.',
    'screws and bolts': 'Fasteners by the fistful, hardly two alike.',
    'insulating sheaths': 'Plastic sleeves in every colour, which no current gets through.',
    'graphite blocks': 'Slippery black cubes that mark whatever they touch.',
    'status leds': 'Tiny coloured lights, strung together like beads.',
    lightbulbs: 'Thin glass globes. Pack them with care.',
    'metal skeleton': 'The struts and ribs that held it up, light and stiff.',
    'external plates': 'Its outer shell, scarred but still hard.',
    'mechanical eye': `Ring within ring of lenses. ${PRIZE}`,
    'bismuth brain': `A stepped, rainbow crystal that used to think. ${PRIZE}`,
  }),
);

/** A stock item is known whatever its capitals, and whatever follows its name in brackets. */
export function stockNameOf(name: string): string {
  return name.toLowerCase().replace(/ \(.*/s, '');
}

/** A line about a stock minor component. Empty for anything else. */
export function describeMinor(name: string): string {
  return DESCRIPTIONS.get(stockNameOf(name)) ?? '';
}
