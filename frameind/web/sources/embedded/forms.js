// The lemmas that a typed word may have. A report has no lemmatiser, but it has the forms that its text has.
// English also gets its endings and irregular verbs. In other languages, a form is taken for one that starts like it.

const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;
const ENDINGS = [
  [/ie[sd]$/, "y"],
  [/ying$/, "ie"],
  [/(?<!s)s$/, ""],
  [/(es|ed|ing)$/, ""],
  [/(ed|ing)$/, "e"],
  [/(.)\1(ed|ing)$/, "$1"],
];
const PREFIX = /^(be|for|fore|mis|out|over|re|un|under|up|with)(?=...)/;
const IRREGULAR =
  `arise arose arisen, awake awoke awoken, be am is are was were been, bear bore born borne, beat beaten,
  begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
  bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, cling clung, come came,
  creep crept, deal dealt, dig dug, dive dove, do did done, draw drew drawn, dream dreamt, drink drank drunk,
  drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found,
  flee fled, fling flung, fly flew flown, forbid forbade forbidden, forsake forsook forsaken, freeze froze frozen,
  get got gotten, give gave given, go went gone, grind ground, grow grew grown, hang hung, have has had, hear heard,
  hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, lean leant, leap leapt,
  learn learnt, leave left, lend lent, lie lay lain, light lit, lose lost, make made, mean meant, meet met, mow mown,
  pay paid, plead pled, prove proven, ride rode ridden, ring rang rung, rise rose risen, run ran, saw sawn, say said,
  see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shear shorn, shine shone, shoot shot,
  show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid,
  sling slung, smell smelt, sow sown, speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun,
  spit spat, spoil spoilt, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
  stink stank stunk, stride strode stridden, strike struck stricken, string strung, strive strove striven,
  swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, tread trod trodden, wake woke woken, wear wore worn,
  weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written`
    .split(",")
    .map((line) => line.trim().split(" "));

function findEnglish(word) {
  const irregular = (form) => IRREGULAR.filter((forms) => forms.includes(form, 1)).map(([lemma]) => lemma);
  const [prefix] = word.match(PREFIX) ?? [];
  const found = [
    ...irregular(word),
    ...(prefix ? irregular(word.slice(prefix.length)).map((lemma) => prefix + lemma) : []),
  ];
  if (found.length) return found;
  return ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, rest]) => word.replace(ending, rest));
}

function findByStem(data, word) {
  const forms = [
    ...data.forms,
    ...data.names.verb.slice(1).map((verb) => [verb.toLowerCase(), [verb.toLowerCase()]]),
  ];
  for (let length = word.length; length >= Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING); length--) {
    const alike = forms.filter(
      ([form]) => form.startsWith(word.slice(0, length)) && form.length <= length + LONGEST_ENDING,
    );
    if (alike.length) return alike.flatMap(([, lemmas]) => lemmas);
  }
  return [];
}

// `form` is in lower case. A particle after it is kept.
export function findLemmas(data, form) {
  const [word, ...particles] = form.split(" ");
  const seen = data.forms.get(word) ?? [];
  const guessed =
    data.facts.language === "en" ? findEnglish(word) : seen.length ? [] : findByStem(data, word);
  const lemmas = [...seen, ...guessed].map((lemma) => [lemma, ...particles].join(" "));
  return [...new Set([...(data.forms.get(form) ?? []), ...lemmas])].filter(
    (lemma) => lemma !== form && lemma.length > 1,
  );
}
