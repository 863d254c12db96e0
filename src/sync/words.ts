const QUALITIES = `amber ancient ashen bitter black blind blue bold brass brave bright brittle broken bronze burnt busy
  calm chalky clever cloudy cold copper crimson crooked cruel damp dark deep dizzy double drowsy dusty eager early empty
  faint fierce first flat foggy fragrant frozen gentle ghostly giant gilded glad glassy golden grand greedy green grim
  happy hasty heavy hidden hollow humble hungry icy idle inky jagged jolly kind lazy leaden little lonely long lost loud
  lucky marble merry mighty misty molten mossy muddy narrow nimble noble oily olive orange pale patient polite proud
  purple quick quiet ragged restless rich rough round royal rusty sacred salty scarlet secret sharp shy silent silver
  simple slow smoky soft solemn sour spiky steady sticky strange sunken sweet tall tangled thirsty tidy velvet violet
  wicked`.split(/\s+/);

const FIRST_HALVES = `ash bark bell bone brick cave clay clock coal crow dawn dew drift dusk elm fern fire flint fog fox
  frost gear glow gold hail hawk hill honey ice iron ivy lake lamp leaf marsh mill moon moss night oak owl pine pipe rain
  reed rock rope rust salt sand sea sky smoke snow soot star steam stone storm sun thorn tin wind wolf`.split(/\s+/);

const SECOND_HALVES = `bat beam bird blade boat book boot bridge broom cake cap cart cat chain cloak coin crab crown cup
  door drum duck fang field fish flag flute fork frog gate goat hammer harp hook horn horse house jar kettle key king
  ladder mask moth mouse nail nest path pot ring road root seed shell ship song spoon tail toad tower well wheel wing
  worm`.split(/\s+/);

/** Two words to read out across the table. There are about half a million pairs. */
export function wordsFor(digest: number): string {
  let rest = digest;
  const [quality, first, second] = [QUALITIES, FIRST_HALVES, SECOND_HALVES].map((words) => {
    const word = words[rest % words.length];
    rest = Math.floor(rest / words.length);
    return word;
  });
  return `${quality} ${first}${second}`;
}
