website:
  sidebar:
    collapse-level: 2
    contents:
      - index.ipynb
      - section: Text
        contents:
          - 18_filtering.ipynb
          - 20_tagging.ipynb
          - 21_treebank.ipynb
          - 22_tokens.ipynb
          - 24_vocabulary.ipynb
      - section: Method
        contents:
          - 30_stats.ipynb
          - 40_baselines.ipynb
      - section: Tags
        contents:
          - 48_lstm.ipynb
          - 50_language_model.ipynb
          - 52_pretrained.ipynb
          - 54_classifier.ipynb
          - 56_ulmfit.ipynb
          - 57_pretraining.ipynb
          - 58_classification.ipynb
          - 59_looking_inside.ipynb
      - section: Spelling
        contents:
          - 60_sentences.ipynb
          - 62_typos.ipynb
          - 63_dictionary.ipynb
          - 64_seq2seq.ipynb
          - 65_word_statistics.ipynb
          - 66_edit_network.ipynb
          - 67_editor.ipynb
          - 68_spelling.ipynb
          - 69_real_text.ipynb
      - section: At full scale
        contents:
          - 82_protocol.ipynb
          - 84_tags_answer.ipynb
          - 86_filtering_answer.ipynb
          - 87_blending.ipynb
          - 88_best_effort.ipynb
      - section: Guides
        contents:
          - guides/your_corpus.ipynb
          - guides/your_files.ipynb
          - guides/transformers.ipynb
          - guides/deploying.ipynb
          - guides/faster_fastai.ipynb
          - guides/spellchecker.ipynb
          - guides/cluster.ipynb
          - guides/api.ipynb
          - guides/commands.ipynb
      - section: Experiments
        contents:
          - experiments/simulation.ipynb
          - experiments/defaults.ipynb
          - experiments/atlas.ipynb
          - experiments/spellchecking.ipynb
          - experiments/speed.ipynb
          - experiments/serving.ipynb
          - experiments/studies.ipynb
          - experiments/encoders.ipynb
          - experiments/gpu.ipynb
      - section: Library
        contents:
          - library/package.ipynb
          - library/files.ipynb
          - library/paths.ipynb
          - library/languages.ipynb
          - library/hub.ipynb
          - library/workers.ipynb
          - library/user_code.ipynb
          - section: Data
            contents:
              - library/datasets/notes.ipynb
              - library/datasets/lines.ipynb
              - library/datasets/tables.ipynb
              - library/datasets/delimited.ipynb
              - library/datasets/json_tables.ipynb
              - library/datasets/arrow_tables.ipynb
              - library/datasets/workbooks.ipynb
              - library/datasets/sources.ipynb
              - library/datasets/columns.ipynb
              - library/datasets/labels.ipynb
              - library/datasets/reading.ipynb
              - library/datasets/writing.ipynb
              - library/datasets/tallies.ipynb
              - library/datasets/downloads.ipynb
              - library/datasets/duplicates.ipynb
              - library/datasets/corpus.ipynb
              - library/datasets/splits.ipynb
              - library/datasets/named.ipynb
          - section: Steps
            contents:
              - library/steps/text.ipynb
              - library/steps/catalogue.ipynb
              - library/steps/own.ipynb
              - library/steps/arms.ipynb
              - library/steps/language.ipynb
              - library/steps/sample_tags.ipynb
              - library/steps/applying.ipynb
              - library/steps/transformer.ipynb
          - section: Spellchecker
            contents:
              - library/spellchecker/protection.ipynb
              - library/spellchecker/lexicon.ipynb
              - library/spellchecker/channel.ipynb
              - library/spellchecker/context.ipynb
              - library/spellchecker/candidates.ipynb
              - library/spellchecker/spellchecker.ipynb
              - library/spellchecker/guarding.ipynb
          - section: Results
            contents:
              - library/metrics.ipynb
              - library/outcomes.ipynb
              - library/results.ipynb
              - library/migration.ipynb
          - section: Runs
            contents:
              - library/runs/runs.ipynb
              - library/runs/records.ipynb
          - section: Report
            contents:
              - library/report/words.ipynb
              - library/report/plots.ipynb
              - library/report/tables.ipynb
              - library/report/report.ipynb
          - section: Models
            contents:
              - library/models/base.ipynb
              - library/models/catalogue.ipynb
              - library/models/own.ipynb
              - library/models/transformers/encoder.ipynb
              - library/models/transformers/pooling.ipynb
              - library/models/transformers/embeddings.ipynb
              - library/models/transformers/base.ipynb
              - library/models/transformers/embed.ipynb
              - library/models/transformers/tuned.ipynb
              - library/models/transformers/finetune.ipynb
              - library/models/tfidf.ipynb
              - library/models/dataset.ipynb
              - library/models/network.ipynb
              - library/models/optimizer.ipynb
              - library/models/training.ipynb
              - library/models/vectors.ipynb
              - library/models/marks.ipynb
              - library/models/learners.ipynb
          - section: Study
            contents:
              - library/study/design.ipynb
              - library/study/versions.ipynb
              - library/study/fitting.ipynb
              - library/study/planning.ipynb
              - library/study/looks.ipynb
              - library/study/examples.ipynb
              - library/study/concluding.ipynb
              - library/study/study.ipynb
          - library/classification.ipynb
          - library/loading.ipynb
          - library/exporting.ipynb
          - library/prediction.ipynb
          - library/tokenizing.ipynb
          - library/spellchecking.ipynb
          - library/cli.ipynb
