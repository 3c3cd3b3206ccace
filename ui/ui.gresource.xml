<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>prompts.css</file>
    <file>grid.css</file>
    <file>help.css</file>
    <file>restrictions.css</file>
    <file>advisor.css</file>
    <file>battles.css</file>
    <file>scenario.css</file>
    <file>all.css</file>
    <file>main.css</file>
    <file>compare.css</file>
    <file>dark.css</file>
    <file>desk.css</file>
    <file>editor.css</file>
    <file>event.css</file>
    <file>export.css</file>
    <file>high-contrast.css</file>
    <file>import.css</file>
    <file>table-field.css</file>
    <file>table-lines.css</file>
    <file>table-page.css</file>
    <file>table-sides.css</file>
    <file>table-tray.css</file>
    <file alias="icons/scalable/apps/io.github.muster.Muster.svg">hicolor/scalable/apps/io.github.muster.Muster.svg</file>
  </gresource>
  <gresource prefix="/io/github/muster/Muster/ui">
    <file preprocess="xml-stripblanks">amendment-banner.ui</file>
    <file preprocess="xml-stripblanks">amendment-row.ui</file>
    <file preprocess="xml-stripblanks">army-checklist.ui</file>
    <file preprocess="xml-stripblanks">army-chooser.ui</file>
    <file preprocess="xml-stripblanks">army-page.ui</file>
    <file preprocess="xml-stripblanks">army-row.ui</file>
    <file preprocess="xml-stripblanks">asked-line.ui</file>
    <file preprocess="xml-stripblanks">assumption.ui</file>
    <file preprocess="xml-stripblanks">assumptions-popover.ui</file>
    <file preprocess="xml-stripblanks">assumptions.ui</file>
    <file preprocess="xml-stripblanks">battle-row.ui</file>
    <file preprocess="xml-stripblanks">battle-shelf.ui</file>
    <file preprocess="xml-stripblanks">bin-row.ui</file>
    <file preprocess="xml-stripblanks">bin-window.ui</file>
    <file preprocess="xml-stripblanks">budget-popover.ui</file>
    <file preprocess="xml-stripblanks">builder.ui</file>
    <file preprocess="xml-stripblanks">catalogue-window.ui</file>
    <file preprocess="xml-stripblanks">choice-search.ui</file>
    <file preprocess="xml-stripblanks">clock-popover.ui</file>
    <file preprocess="xml-stripblanks">clock.ui</file>
    <file preprocess="xml-stripblanks">command-form.ui</file>
    <file preprocess="xml-stripblanks">compare-view.ui</file>
    <file preprocess="xml-stripblanks">compare-window.ui</file>
    <file preprocess="xml-stripblanks">completion-card.ui</file>
    <file preprocess="xml-stripblanks">completion-window.ui</file>
    <file preprocess="xml-stripblanks">desk-book.ui</file>
    <file preprocess="xml-stripblanks">desk-findings.ui</file>
    <file preprocess="xml-stripblanks">desk-pane.ui</file>
    <file preprocess="xml-stripblanks">desk-players-window.ui</file>
    <file preprocess="xml-stripblanks">desk-rival-window.ui</file>
    <file preprocess="xml-stripblanks">desk-row.ui</file>
    <file preprocess="xml-stripblanks">desk-source.ui</file>
    <file preprocess="xml-stripblanks">desk-table.ui</file>
    <file preprocess="xml-stripblanks">desk-window.ui</file>
    <file preprocess="xml-stripblanks">details-page.ui</file>
    <file preprocess="xml-stripblanks">draft-window.ui</file>
    <file preprocess="xml-stripblanks">editor-window.ui</file>
    <file preprocess="xml-stripblanks">event-bar.ui</file>
    <file preprocess="xml-stripblanks">event-editor.ui</file>
    <file preprocess="xml-stripblanks">event-form.ui</file>
    <file preprocess="xml-stripblanks">event-page.ui</file>
    <file preprocess="xml-stripblanks">event-roll.ui</file>
    <file preprocess="xml-stripblanks">event-shelf.ui</file>
    <file preprocess="xml-stripblanks">event-values.ui</file>
    <file preprocess="xml-stripblanks">exchange-line.ui</file>
    <file preprocess="xml-stripblanks">exchange-row.ui</file>
    <file preprocess="xml-stripblanks">export-choices.ui</file>
    <file preprocess="xml-stripblanks">export-preview.ui</file>
    <file preprocess="xml-stripblanks">export-window.ui</file>
    <file preprocess="xml-stripblanks">fighter-view.ui</file>
    <file preprocess="xml-stripblanks">fix-button.ui</file>
    <file preprocess="xml-stripblanks">gloss-doubt.ui</file>
    <file preprocess="xml-stripblanks">gloss-meaning.ui</file>
    <file preprocess="xml-stripblanks">gloss-section.ui</file>
    <file preprocess="xml-stripblanks">gloss-unit.ui</file>
    <file preprocess="xml-stripblanks">import-summary.ui</file>
    <file preprocess="xml-stripblanks">import-window.ui</file>
    <file preprocess="xml-stripblanks">list-file-window.ui</file>
    <file preprocess="xml-stripblanks">list-filters.ui</file>
    <file preprocess="xml-stripblanks">list-page.ui</file>
    <file preprocess="xml-stripblanks">part-details.ui</file>
    <file preprocess="xml-stripblanks">preview.ui</file>
    <file preprocess="xml-stripblanks">line-view.ui</file>
    <file preprocess="xml-stripblanks">list-view.ui</file>
    <file preprocess="xml-stripblanks">notes.ui</file>
    <file preprocess="xml-stripblanks">notices.ui</file>
    <file preprocess="xml-stripblanks">number-field.ui</file>
    <file preprocess="xml-stripblanks">offer-brief.ui</file>
    <file preprocess="xml-stripblanks">offer-chip.ui</file>
    <file preprocess="xml-stripblanks">offer-key.ui</file>
    <file preprocess="xml-stripblanks">offer-outcome.ui</file>
    <file preprocess="xml-stripblanks">offer-tool.ui</file>
    <file preprocess="xml-stripblanks">opponent-chooser.ui</file>
    <file preprocess="xml-stripblanks">opponent-rows.ui</file>
    <file preprocess="xml-stripblanks">option-row.ui</file>
    <file preprocess="xml-stripblanks">panel-view.ui</file>
    <file preprocess="xml-stripblanks">phase-rail.ui</file>
    <file preprocess="xml-stripblanks">phase-step.ui</file>
    <file preprocess="xml-stripblanks">player-fields.ui</file>
    <file preprocess="xml-stripblanks">prompt-detail.ui</file>
    <file preprocess="xml-stripblanks">prompt-editor.ui</file>
    <file preprocess="xml-stripblanks">prompt-list.ui</file>
    <file preprocess="xml-stripblanks">prompt-row.ui</file>
    <file preprocess="xml-stripblanks">proof-page.ui</file>
    <file preprocess="xml-stripblanks">proof-row.ui</file>
    <file preprocess="xml-stripblanks">proviso-form.ui</file>
    <file preprocess="xml-stripblanks">proviso-row.ui</file>
    <file preprocess="xml-stripblanks">proviso-window.ui</file>
    <file preprocess="xml-stripblanks">record-bar.ui</file>
    <file preprocess="xml-stripblanks">record-popover.ui</file>
    <file preprocess="xml-stripblanks">report-row.ui</file>
    <file preprocess="xml-stripblanks">report-window.ui</file>
    <file preprocess="xml-stripblanks">restrictions-page.ui</file>
    <file preprocess="xml-stripblanks">review-row.ui</file>
    <file preprocess="xml-stripblanks">review-window.ui</file>
    <file preprocess="xml-stripblanks">row-cells.ui</file>
    <file preprocess="xml-stripblanks">row-entry.ui</file>
    <file preprocess="xml-stripblanks">row-form.ui</file>
    <file preprocess="xml-stripblanks">row-line.ui</file>
    <file preprocess="xml-stripblanks">row-table.ui</file>
    <file preprocess="xml-stripblanks">rows-page.ui</file>
    <file preprocess="xml-stripblanks">grid-pad.ui</file>
    <file preprocess="xml-stripblanks">grid-table.ui</file>
    <file preprocess="xml-stripblanks">grid-window.ui</file>
    <file preprocess="xml-stripblanks">help-view.ui</file>
    <file preprocess="xml-stripblanks">help-window.ui</file>
    <file preprocess="xml-stripblanks">rule-row.ui</file>
    <file preprocess="xml-stripblanks">rule-search.ui</file>
    <file preprocess="xml-stripblanks">rulebook-window.ui</file>
    <file preprocess="xml-stripblanks">rules-window.ui</file>
    <file preprocess="xml-stripblanks">shortcuts-window.ui</file>
    <file preprocess="xml-stripblanks">scenario-editor.ui</file>
    <file preprocess="xml-stripblanks">scenario-page.ui</file>
    <file preprocess="xml-stripblanks">scenario-start.ui</file>
    <file preprocess="xml-stripblanks">score-bar.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">slip.ui</file>
    <file preprocess="xml-stripblanks">slot-row.ui</file>
    <file preprocess="xml-stripblanks">split-view.ui</file>
    <file preprocess="xml-stripblanks">start-window.ui</file>
    <file preprocess="xml-stripblanks">stepper.ui</file>
    <file preprocess="xml-stripblanks">summary-bar.ui</file>
    <file preprocess="xml-stripblanks">summary.ui</file>
    <file preprocess="xml-stripblanks">swap-row.ui</file>
    <file preprocess="xml-stripblanks">table-controls.ui</file>
    <file preprocess="xml-stripblanks">table-header.ui</file>
    <file preprocess="xml-stripblanks">table-page.ui</file>
    <file preprocess="xml-stripblanks">tray-view.ui</file>
    <file preprocess="xml-stripblanks">troop-type.ui</file>
    <file preprocess="xml-stripblanks">troops-row.ui</file>
    <file preprocess="xml-stripblanks">unreadable.ui</file>
    <file preprocess="xml-stripblanks">upgrade-bar.ui</file>
    <file preprocess="xml-stripblanks">value-row.ui</file>
    <file preprocess="xml-stripblanks">verdict-card.ui</file>
    <file preprocess="xml-stripblanks">waiting-button.ui</file>
    <file preprocess="xml-stripblanks">version-card.ui</file>
    <file preprocess="xml-stripblanks">versions-window.ui</file>
    <file preprocess="xml-stripblanks">welcome.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
