"""What --help prints."""

OVERVIEW = """\
frameind: text in, a semantic frame lexicon out

  frameind induce data.path=reports/                     find frames, slots and roles
  frameind serve RUN                                     read, search and correct a run in the browser
  frameind table RUN fields=fields.yaml                  write a row for each document, with your fields
  frameind apply lexicon=RUN/lexicon data.path=new.txt   label new text with a lexicon
  frameind grow lexicon=RUN data.path=march/             add new text to a lexicon
  frameind teach data.path=labelled.jsonl                learn your own events from a few sentences
  frameind export RUN                                    rebuild a run's report and tables after corrections
  frameind train task=roles                              train a model on a labelled corpus
  frameind score gold=FILE answer=FILE                   score an answer
  frameind analyse analysis=max_f1                       compare features on labelled data
  frameind cache                                         show or clear the cache
  frameind setup LANGUAGE                                install a parser for text that is not English

Each command has its own --help."""

COMMANDS = {
    "induce": """\
Name the frames that FrameNet knows, induce the rest, and find their slots and roles.

  frameind induce                                  on the demo corpus
  frameind induce data.path=reports/               on a file or folder: .txt .jsonl .csv .xlsx .parquet ...
  frameind induce data.path=log.csv data.column=notes frames.granularity=2
  frameind induce experiment=granny data=framenet_fulltext data.path=framenet_v17 data.split=test
  frameind induce -m pattern=then,and encoder=bert,roberta       a sweep

  known=       auto  framenet  none, or your own frames: a lexicon or a YAML file

A choice among these, other than default or none, induces without known frames:
  encoder=     default  bert  bert_large  roberta  modernbert  mbert  xlmr  elmo, or encoder.name=ID
  pattern=     default  then  and  will  then_will  target  mask
  frames=      default  lemma  random  cluster  learned  l2f  granny ...
  roles=       default  dep  classifier  none ...      slots=  default  lemma_dep  none ...

  trainer=     auto  cpu  gpu  ddp                     logger= wandb  csv  none
  engine=      pool  dask  slurm, or engine.address=… of a running Dask cluster
  outputs=     all, some as in [lexicon,annotations,events], or all but some as in [-framenet]
  hydra.run.dir=FOLDER  seed=1337  cache_dir=FOLDER

`--cfg job` prints every key of the chosen options.""",
    "serve": """\
Open a run in the workbench: read its evidence, ask questions and correct it, in the browser.

  frameind serve RUN
  frameind serve RUN port=8000 browser=false

  port=      0, the default, takes a free one
  browser=   false only prints the address
  dates=     dmy  mdy  ymd, for a column of dates such as 03/04/2024 that could be read either way

Only this machine can reach it, and only with the secret in the printed address. Corrections are saved at once
in RUN/lexicon/corrections.yaml. Ctrl+C stops it.""",
    "table": """\
Write RUN/documents.csv: a row for each document, with each field's value and the sentence behind it.

  frameind table RUN fields=fields.yaml
  frameind table RUN                       with the fields that are saved with its lexicon

The file has a line for each field, with the filters that choose its events, and what to take from them:
  bought: {verb: buy, slot: object}                the words of an argument
  price: {verb: [buy, pay], value: money, unit: USD}    a quantity, such as a length, a duration or a date
  sued: {verb: sue, value: any}                    True or False

Only events that happened count, unless a field has negated: or hypothetical:. The file's fields replace those
saved with the lexicon, and apply and grow fill them for new text. dates= is as in serve.""",
    "apply": """\
Label new text with a saved lexicon. Writes a run's folder, like induce.

  frameind apply lexicon=RUN/lexicon data.path=new.txt
  frameind apply lexicon=RUN/lexicon data.path=log.csv data.column=notes hydra.run.dir=labelled

It takes induce's data, outputs, trainer, engine and logger keys.""",
    "grow": """\
Add new text to a lexicon. Writes a new run's folder, with the old text and then the new.

  frameind grow lexicon=RUN data.path=march/
  frameind grow lexicon=RUN data.path=log.csv data.column=notes data.id_column=ticket hydra.run.dir=march

Old uses keep their frames and slots, and every correction stands. New verbs join old frames or found new
ones, and a document that the lexicon already has is left out. RUN itself is not changed.

It takes induce's data, outputs, trainer, engine and logger keys.""",
    "teach": """\
Learn your own events, spans and slots from labelled sentences. Writes a run's folder, like induce.

  frameind teach data.path=labelled.jsonl          from a file; a hundred sentences are a good start
  frameind teach lexicon=RUN                       from a run's corrected and confirmed sentences
  frameind teach lexicon=RUN data.path=more.jsonl  from both

Each line of the file is a sentence with all of its events. Spans count characters, and exclude their end:
  {"text": "The pump seized.", "predicates": [{"spans": [[9, 15]], "frame": "Failure",
   "arguments": [{"spans": [[0, 8]], "slot": "Part"}]}]}

It prints a score on held-out sentences, and where more would help. RUN itself is not changed. apply, grow,
serve and known= take the new run. It takes induce's data, outputs, trainer, seed and logger keys.""",
    "export": """\
Rebuild a run's annotations, report and tables after RUN/lexicon/corrections.yaml was edited.

  frameind export RUN
  frameind export RUN outputs=[report,events]""",
    "train": """\
Learn from labelled examples, and save RUN/model.

  frameind train task=roles                        the role classifier, on the demo corpus
  frameind train task=frames data=framenet_exemplars data.path=framenet_v17 data.split=train
  frameind train task=known data.path=framenet_v17       the known frames that the package ships

  frameind induce roles=classifier roles.model=RUN/model
  frameind induce frames=learned frames.model=RUN/model
  frameind induce known=RUN/model

`--cfg job` prints every key of the chosen options.""",
    "score": """\
Score an answer against gold labels, and print the scores as JSON.

  frameind score gold=gold.jsonl answer=RUN/annotations.jsonl
  frameind score gold=test/task-1.txt answer=RUN/task-1.txt

Both are JSON Lines or both are SemEval task files.

  measure=clusters   B-cubed and purity. The default if both have the same verbs and arguments
  measure=spans      precision, recall and F1 of events and arguments, for an answer from raw text
  frames=all         with spans, also count the answer's events in frames that the gold file lacks""",
    "analyse": """\
Compare hidden states with substitutes on labelled data (Arefyev et al., 2019).

  frameind analyse analysis=max_f1        the best B-cubed F1 of any cut, for the corpus and for single verbs
  frameind analyse analysis=recall        recall for synonyms and homonyms by the number of clusters
  frameind analyse analysis=substitutes analysis.verbs=[build,climb]     what tells a verb's frames apart

It takes induce's data, encoder, pattern, trainer and logger keys.""",
    "cache": """\
Show the size of the cache of features and parses, set its limit, or clear it.

  frameind cache
  frameind cache cache_limit=50GB
  frameind cache clear cache_dir=FOLDER""",
    "setup": """\
Install the spaCy pipeline that raw text in a language other than English needs, and pip cannot fetch.
It does nothing if that is there.

  frameind setup de es
  frameind setup de_core_news_lg      a pipeline by its name
  frameind setup                      download the English encoder ahead of time, for use offline""",
}
