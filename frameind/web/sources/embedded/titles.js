// What documents are called, as workbench/questions/titles.py has it.

const LONGEST_TITLE = 200;
const NAME_OF_TITLES =
  /^((doc|document|report|article)[ _-]?)?(title|headline|heading|subject|titel|titre|t[ií]tulo|titolo)$/i;

// By the documents' names. A large report may lack a document's first sentence.
export function readTitles(data) {
  if (data.titles) return data.titles;
  const columns = data.columns.filter(({ name }) => NAME_OF_TITLES.test(name));
  const column = columns.find(({ name }) => name.toLowerCase() !== "subject") ?? columns[0];
  const key = column && `col.${column.name}`;
  data.titles = new Map();
  data.sentences.doc.forEach((code, sentence) => {
    if (data.titles.has(data.names.doc[code])) return;
    const given = key && data.names[key][data.sentences[key][sentence]];
    const title = Array.from(given ?? data.texts[sentence] ?? "").slice(0, LONGEST_TITLE);
    data.titles.set(data.names.doc[code], { title: title.join("") || null, isGiven: Boolean(given) });
  });
  return data.titles;
}

export function listTitles(data, query) {
  const titles = readTitles(data);
  const docs = [...new Set(query.getAll("doc"))].filter((doc) => titles.has(doc)).sort();
  return { rows: docs.map((doc) => ({ doc, title: titles.get(doc).title })) };
}
