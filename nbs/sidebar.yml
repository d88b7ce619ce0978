website:
  sidebar:
    collapse-level: 2
    contents:
      - index.ipynb
      - section: Tags
        contents:
          - 01_first_try.ipynb
          - 02_tags.ipynb
          - 03_counting.ipynb
          - 04_word_vectors.ipynb
          - 05_language_model.ipynb
          - 06_classifier.ipynb
          - 07_error_bars.ipynb
          - 08_do_tags_help.ipynb
      - section: Spelling
        contents:
          - 09_typos.ipynb
          - 10_encoder_decoder.ipynb
          - 11_filtering.ipynb
          - 12_spellchecker.ipynb
      - section: Any step
        contents:
          - 13_atlas.ipynb
          - 14_your_idea.ipynb
      - section: Guides
        contents:
          - guides/your_corpus.ipynb
          - guides/your_model.ipynb
          - guides/reading_a_report.ipynb
          - guides/metrics.ipynb
          - guides/comparing.ipynb
          - guides/continuous_integration.ipynb
          - guides/your_files.ipynb
          - guides/languages.ipynb
          - guides/transformers.ipynb
          - guides/deploying.ipynb
          - guides/faster_fastai.ipynb
          - guides/spellchecker.ipynb
          - guides/cluster.ipynb
      - section: Reference
        contents:
          - guides/method.ipynb
          - guides/api.ipynb
          - guides/commands.ipynb
      - section: Experiments
        contents:
          - experiments/speed.ipynb
          - experiments/simulation.ipynb
          - experiments/defaults.ipynb
          - experiments/protocol.ipynb
          - experiments/atlas.ipynb
          - experiments/tags_answer.ipynb
          - experiments/converged.ipynb
          - experiments/treebank.ipynb
          - experiments/sample_tags.ipynb
          - experiments/best_effort.ipynb
          - experiments/filtering_answer.ipynb
          - experiments/spelling_post.ipynb
          - experiments/rare_words.ipynb
          - experiments/real_text.ipynb
          - experiments/spellchecking.ipynb
          - experiments/encoders.ipynb
          - experiments/gpu.ipynb
          - experiments/fold_dataset.ipynb
          - experiments/glimpse.ipynb
          - experiments/serving.ipynb
          - experiments/studies.ipynb
      - section: Library
        contents:
          - section: What you call
            contents:
              - library/package.ipynb
              - library/classification.ipynb
              - library/spelling.ipynb
              - library/comparing.ipynb
              - library/loading/saved.ipynb
              - library/loading/loading.ipynb
              - library/prediction.ipynb
              - library/exporting/pickles.ipynb
              - library/exporting/card.ipynb
              - library/exporting/exporting.ipynb
              - library/exporting/contract.ipynb
              - library/pretraining.ipynb
              - library/blending.ipynb
              - library/looking_inside.ipynb
              - library/tagging.ipynb
              - library/tokenizing.ipynb
              - library/filtering/streaming.ipynb
              - library/spellchecking.ipynb
              - library/cli/options.ipynb
              - library/cli/commands.ipynb
              - library/cli/cli.ipynb
          - section: Files and texts
            contents:
              - library/files/files.ipynb
              - library/files/paths.ipynb
              - library/files/user_code.ipynb
              - library/texts/texts.ipynb
              - library/texts/addresses.ipynb
              - library/texts/markup.ipynb
              - library/texts/hashing.ipynb
              - library/texts/pieces.ipynb
          - section: Data
            contents:
              - library/datasets/notes.ipynb
              - library/datasets/limits.ipynb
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
              - library/datasets/corpus.ipynb
              - library/datasets/downloads.ipynb
              - library/datasets/duplicates.ipynb
              - library/datasets/near_copies.ipynb
              - library/datasets/named.ipynb
              - library/datasets/sentences.ipynb
              - library/datasets/splits.ipynb
              - library/datasets/writing.ipynb
          - section: Steps
            contents:
              - library/steps/languages.ipynb
              - library/steps/vocabulary.ipynb
              - library/steps/text.ipynb
              - library/steps/words.ipynb
              - library/steps/catalogue.ipynb
              - library/steps/own.ipynb
              - library/steps/arms.ipynb
              - library/steps/applying.ipynb
              - library/steps/contract.ipynb
              - library/steps/language.ipynb
              - library/steps/sample_tags.ipynb
              - library/steps/batching.ipynb
              - library/steps/transformer.ipynb
              - library/steps/fitted.ipynb
              - library/steps/rows.ipynb
          - section: Spellchecker
            contents:
              - library/spellchecker/lexicon.ipynb
              - library/spellchecker/markup.ipynb
              - library/spellchecker/protection.ipynb
              - library/spellchecker/channel.ipynb
              - library/spellchecker/context.ipynb
              - library/spellchecker/candidates.ipynb
              - library/spellchecker/features.ipynb
              - library/spellchecker/spellchecker.ipynb
              - library/spellchecker/guarding.ipynb
          - section: Models
            contents:
              - library/models/hub.ipynb
              - library/models/base.ipynb
              - library/models/catalogue.ipynb
              - library/models/seeding.ipynb
              - library/models/own.ipynb
              - library/models/linear.ipynb
              - library/models/tfidf.ipynb
              - library/models/network.ipynb
              - library/models/optimizer.ipynb
              - library/models/training.ipynb
              - library/models/dataset.ipynb
              - library/models/choosing.ipynb
          - section: ULMFiT
            contents:
              - library/models/ulmfit/lstm.ipynb
              - library/models/ulmfit/encoder.ipynb
              - library/models/ulmfit/sampling.ipynb
              - library/models/ulmfit/regularizer.ipynb
              - library/models/ulmfit/language_training.ipynb
              - library/models/ulmfit/classifier_training.ipynb
              - library/models/ulmfit/vectors.ipynb
              - library/models/ulmfit/pretrained.ipynb
              - library/models/ulmfit/marks.ipynb
              - library/models/ulmfit/ulmfit.ipynb
              - library/models/ulmfit/learners.ipynb
          - section: Encoders
            contents:
              - library/models/transformers/recipe.ipynb
              - library/models/transformers/encoder.ipynb
              - library/models/transformers/pooling.ipynb
              - library/models/transformers/embeddings.ipynb
              - library/models/transformers/base.ipynb
              - library/models/transformers/embed.ipynb
              - library/models/transformers/tuned.ipynb
              - library/models/transformers/finetune.ipynb
          - section: Correctors
            contents:
              - library/correctors/corrector.ipynb
              - library/correctors/dictionary.ipynb
              - library/correctors/seq2seq.ipynb
              - library/correctors/word_statistics.ipynb
              - library/correctors/edit_network.ipynb
              - library/correctors/editor.ipynb
          - section: Runs
            contents:
              - library/runs/workspace.ipynb
              - library/runs/folders.ipynb
              - library/runs/environment.ipynb
              - library/runs/workers.ipynb
              - library/runs/running.ipynb
              - library/runs/runs.ipynb
              - library/runs/records.ipynb
          - section: The engine
            contents:
              - library/study/targets.ipynb
              - library/study/design.ipynb
              - library/study/preparing.ipynb
              - library/study/fitting.ipynb
              - library/study/planning.ipynb
              - library/study/staleness.ipynb
              - library/study/looks.ipynb
              - library/study/collecting.ipynb
              - library/study/concluding.ipynb
              - library/study/study.ipynb
              - library/study/networks.ipynb
              - library/study/encoders.ipynb
          - section: Metrics and intervals
            contents:
              - library/metrics/labels.ipynb
              - library/metrics/scores.ipynb
              - library/metrics/resampling.ipynb
              - library/metrics/metrics.ipynb
              - library/stats/variance.ipynb
          - section: Results
            contents:
              - library/results/schema.ipynb
              - library/results/outcomes.ipynb
              - library/results/verdicts.ipynb
              - library/results/details.ipynb
              - library/results/advice.ipynb
              - library/results/scoring.ipynb
              - library/results/examples.ipynb
              - library/results/results.ipynb
              - library/results/migration.ipynb
          - section: Report
            contents:
              - library/report/words.ipynb
              - library/report/tables.ipynb
              - library/report/plots.ipynb
              - library/report/contents.ipynb
              - library/report/pages.ipynb
              - library/report/report.ipynb
