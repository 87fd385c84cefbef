<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>reclab</name>
    <message>
        <source>--seed must be a whole number from 0 to 2^64 - 1, not &quot;%1&quot;.</source>
        <translation>--seed muss eine ganze Zahl von 0 bis 2^64 - 1 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>%1. See reclab --help.</source>
        <translation>%1. Siehe reclab --help.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 Proben/s</translation>
    </message>
    <message>
        <source>The run is in %1 instead.</source>
        <translation>Der Lauf liegt stattdessen in %1.</translation>
    </message>
    <message>
        <source>The run so far is in %1.</source>
        <translation>Der bisherige Lauf liegt in %1.</translation>
    </message>
    <message>
        <source>To go on: reclab resume &quot;%1&quot; --set train.learning_rate=RATE</source>
        <translation>Zum Fortsetzen: reclab resume &quot;%1&quot; --set train.learning_rate=RATE</translation>
    </message>
    <message>
        <source>Stopped at step %1. To go on: reclab resume &quot;%2&quot;</source>
        <translation>Bei Schritt %1 gestoppt. Zum Fortsetzen: reclab resume &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to overwrite it.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen oder überschreiben Sie mit --force.</translation>
    </message>
    <message>
        <source>%1 is no preset. For a run file, use reclab resume or reclab eval.</source>
        <translation>%1 ist keine Vorlage. Verwenden Sie für eine Laufdatei reclab resume oder reclab eval.</translation>
    </message>
    <message>
        <source>There is no display to show %1 on. Without one, use reclab eval or reclab export.</source>
        <translation>Es gibt kein Display, um %1 anzuzeigen. Verwenden Sie ohne Display reclab eval oder reclab export.</translation>
    </message>
    <message>
        <source>There is no display, so %1 trains in the terminal.</source>
        <translation>Es gibt kein Display, daher wird %1 im Terminal trainiert.</translation>
    </message>
    <message>
        <source>%1 has finished training. Use reclab eval to try other settings on it.</source>
        <translation>%1 ist fertig trainiert. Mit reclab eval können Sie andere Einstellungen daran erproben.</translation>
    </message>
    <message>
        <source>%1 has already finished.</source>
        <translation>%1 ist bereits abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 cannot change on a trained model. Set it in reclab run.</source>
        <translation>%1 lässt sich an einem trainierten Modell nicht ändern. Setzen Sie es in reclab run.</translation>
    </message>
    <message>
        <source>--predictions is for a run whose task.kind is forecast.</source>
        <translation>--predictions gilt für einen Lauf, dessen task.kind forecast ist.</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 von %2 Läufen fertig</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 runs in %2: %3.</source>
        <translation>%1 läuft in %2: %3.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>%1 is neither a preset, a TOML file nor a study&apos;s folder.</source>
        <translation>%1 ist weder eine Vorlage noch eine TOML-Datei oder ein Studienordner.</translation>
    </message>
    <message>
        <source>Stopped with %1 of %2 runs done. The same command goes on from here.</source>
        <translation>Nach %1 von %2 Läufen gestoppt. Derselbe Befehl setzt hier fort.</translation>
    </message>
    <message>
        <source>Everything: one long table, JSON, or a report with the verdict</source>
        <translation>Alles: eine lange Tabelle, JSON oder ein Bericht mit dem Urteil</translation>
    </message>
    <message>
        <source>%1, as a table</source>
        <translation>%1, als Tabelle</translation>
    </message>
    <message>
        <source>A study is exported as it was run, so --set does not apply.</source>
        <translation>Eine Studie wird so exportiert, wie sie lief; --set gilt daher nicht.</translation>
    </message>
    <message>
        <source>--condition applies only to figures.</source>
        <translation>--condition gilt nur für Abbildungen.</translation>
    </message>
    <message>
        <source>Unknown condition &quot;%1&quot;.</source>
        <translation>Unbekannte Bedingung „%1“.</translation>
    </message>
    <message>
        <source>reclab: %1</source>
        <translation>reclab: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Name a view before --out. Leave out both to list them.</source>
        <translation>Nennen Sie vor --out eine Ansicht. Ohne beides werden die Ansichten aufgelistet.</translation>
    </message>
    <message>
        <source>Unknown view &quot;%1&quot;.</source>
        <translation>Unbekannte Ansicht „%1“.</translation>
    </message>
    <message>
        <source>Say where it goes, as in --out %1.csv</source>
        <translation>Geben Sie das Ziel an, etwa --out %1.csv</translation>
    </message>
    <message>
        <source>--picture is for a photonic machine.</source>
        <translation>--picture gilt für eine photonische Maschine.</translation>
    </message>
    <message>
        <source>--condition applies only to a study&apos;s folder.</source>
        <translation>--condition gilt nur für einen Studienordner.</translation>
    </message>
    <message>
        <source>Unknown workload &quot;%1&quot;.</source>
        <translation>Unbekannte Arbeitslast „%1“.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Download läuft</translation>
    </message>
    <message>
        <source>%1 is verified and ready in %2
</source>
        <translation>%1 ist geprüft und liegt bereit in %2
</translation>
    </message>
    <message>
        <source>%1 has more than %2 megapixels.</source>
        <translation>%1 hat mehr als %2 Megapixel.</translation>
    </message>
    <message>
        <source>%1 is not a PNG or JPEG picture, or is damaged.</source>
        <translation>%1 ist kein PNG- oder JPEG-Bild oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot download %1. %2 Get the files another way and import them with `reclab data %3 --from FOLDER`.</source>
        <translation>%1 lässt sich nicht herunterladen. %2 Beschaffen Sie die Dateien anders und importieren Sie sie mit `reclab data %3 --from FOLDER`.</translation>
    </message>
    <message>
        <source>%1 is larger than the original.</source>
        <translation>%1 ist größer als das Original.</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Loading data</source>
        <translation>Lädt Daten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Trainiert</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Untrainiert</translation>
    </message>
    <message>
        <source>Training diverged: the loss or its gradient overflowed. The run keeps its last good state, at step %1, and can go on from there with a lower learning rate, or with the last edit undone. If it diverged at once, the settings themselves are unstable, as with too large a step h.</source>
        <translation>Das Training ist divergiert: Der Verlust oder sein Gradient ist übergelaufen. Der Lauf behält seinen letzten gültigen Zustand bei Schritt %1 und lässt sich von dort fortsetzen, mit kleinerer Lernrate oder ohne die letzte Änderung. Divergierte er sofort, sind die Einstellungen selbst instabil, etwa bei zu großer Schrittweite h.</translation>
    </message>
    <message>
        <source>Runs, presets and studies (*.h5 *.hdf5 *.toml)</source>
        <translation>Läufe, Vorlagen und Studien (*.h5 *.hdf5 *.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open your data</source>
        <translation>Eigene Daten öffnen</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.dat *.h5 *.hdf5 *ubyte* *.idx* *.png *.jpg *.jpeg)</source>
        <translation>Daten (*.csv *.tsv *.txt *.dat *.h5 *.hdf5 *ubyte* *.idx* *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>%1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The folder that holds %1</source>
        <translation>Der Ordner mit %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>← Back to the study</source>
        <translation>← Zurück zur Studie</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>This run is %1</source>
        <translation>Dieser Lauf: %1</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Presets, runs and studies</source>
        <translation>Vorlagen, Läufe und Studien</translation>
    </message>
    <message>
        <source>Open studies</source>
        <translation>Offene Studien</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>Offene Läufe</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Gespeicherte Studien</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>%1 · run %2</source>
        <translation>%1 · Lauf %2</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New run from these settings</source>
        <translation>&amp;Neuer Lauf mit diesen Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a study&apos;s &amp;folder…</source>
        <translation>Studien&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>A study&apos;s folder</source>
        <translation>Ein Studienordner</translation>
    </message>
    <message>
        <source>&amp;Save run as…</source>
        <translation>Lauf &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Save a copy &amp;without my data…</source>
        <translation>&amp;Kopie ohne meine Daten speichern…</translation>
    </message>
    <message>
        <source>Save a copy without the excerpt</source>
        <translation>Kopie ohne den Auszug speichern</translation>
    </message>
    <message>
        <source>HDF5 run (*.h5)</source>
        <translation>HDF5-Lauf (*.h5)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>D&amp;aten</translation>
    </message>
    <message>
        <source>Open a &amp;series, IDX file or picture…</source>
        <translation>&amp;Zeitreihe, IDX-Datei oder Bild öffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of trials or of classes…</source>
        <translation>&amp;Ordner mit Versuchen oder Klassen öffnen…</translation>
    </message>
    <message>
        <source>A folder of trials, or with a subfolder for each class</source>
        <translation>Ein Ordner mit Versuchen oder mit einem Unterordner je Klasse</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Import %1 from a folder…</source>
        <translation>%1 aus einem Ordner importieren…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>Recurrence Lab %1

Train, steer and test recurrent dynamical systems.
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Recurrence Lab %1

Rekurrente dynamische Systeme trainieren, steuern und testen.
Freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>A picture or a response table is for a photonic machine. Open one first.</source>
        <translation>Ein Bild oder eine Kennlinientabelle gehört zu einer photonischen Maschine. Öffnen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Stop the run before you change its response.</source>
        <translation>Stoppen Sie den Lauf, bevor Sie seine Kennlinie ändern.</translation>
    </message>
    <message>
        <source>Drop one file at a time, or the folder that holds the trials.</source>
        <translation>Legen Sie jeweils nur eine Datei ab oder den Ordner mit den Versuchen.</translation>
    </message>
    <message>
        <source>Another version of this study is running in %1. Stop it, and try again.</source>
        <translation>Eine andere Version dieser Studie läuft in %1. Stoppen Sie sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Click a point or a cell to open its run. Double-click an arm in the table to pick a seed.</source>
        <translation>Ein Klick auf Punkt oder Zelle öffnet den Lauf. Ein Doppelklick auf eine Variante in der Tabelle wählt einen Seed.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Making the new run…</source>
        <translation>Neuer Lauf wird erstellt…</translation>
    </message>
    <message>
        <source>%1 – Recurrence Lab</source>
        <translation>%1 – Recurrence Lab</translation>
    </message>
    <message>
        <source>%1

Cancel, and save the run somewhere else, or discard it.</source>
        <translation>%1

Brechen Sie ab und speichern Sie den Lauf woanders, oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>The data is verified and ready in %1</source>
        <translation>Die Daten sind geprüft und liegen bereit in %1</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Settings first</source>
        <translation>Erst einstellen</translation>
    </message>
    <message>
        <source>Forecast %1</source>
        <translation>Prognose für %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>input and target</source>
        <translation>Eingabe und Ziel</translation>
    </message>
    <message>
        <source>input only</source>
        <translation>nur Eingabe</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>the label</source>
        <translation>das Label</translation>
    </message>
    <message>
        <source>the trial</source>
        <translation>der Versuch</translation>
    </message>
    <message>
        <source>Make at least one column an input and target, and at most one the label or the trial.</source>
        <translation>Mindestens eine Spalte muss Eingabe und Ziel sein, höchstens eine das Label oder der Versuch.</translation>
    </message>
    <message>
        <source>Untrained: set anything.</source>
        <translation>Untrainiert: alles einstellbar.</translation>
    </message>
    <message>
        <source>Run tests the predictions.</source>
        <translation>„Start“ prüft die Vorhersagen.</translation>
    </message>
    <message>
        <source>Frozen: edits are only trials.</source>
        <translation>Eingefroren: Änderungen nur zur Probe.</translation>
    </message>
    <message>
        <source>Live: edits steer the training.</source>
        <translation>Live: Änderungen steuern das Training.</translation>
    </message>
    <message>
        <source>The seed of every random draw</source>
        <translation>Der Seed aller Zufallsziehungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Predictions, as tested before these edits (on %1, %2)</source>
        <translation>Vorhersagen, vor diesen Änderungen getestet (auf %1, %2)</translation>
    </message>
    <message>
        <source>Predictions, made for other settings (tested on %1, %2)</source>
        <translation>Vorhersagen für andere Einstellungen (getestet auf %1, %2)</translation>
    </message>
    <message>
        <source>Predictions (tested on %1, %2)</source>
        <translation>Vorhersagen (getestet auf %1, %2)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>%1 · %2/%3 runs</source>
        <translation>%1 · %2/%3 Läufe</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>%1, tuning at a learning rate of %2</source>
        <translation>%1, Tuning mit Lernrate %2</translation>
    </message>
    <message>
        <source>This figure fills in as runs finish. Those that tune the learning rates come first.</source>
        <translation>Diese Abbildung füllt sich mit den fertigen Läufen. Zuerst kommen die zum Tuning der Lernraten.</translation>
    </message>
    <message>
        <source>This figure fills in as runs finish.</source>
        <translation>Diese Abbildung füllt sich mit den fertigen Läufen.</translation>
    </message>
    <message>
        <source>Export this figure…</source>
        <translation>Diese Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>Alle Bedingungen</translation>
    </message>
    <message>
        <source>Arms: %1</source>
        <translation>Varianten: %1</translation>
    </message>
    <message>
        <source>%1, in the test only: %2</source>
        <translation>%1, nur im Test: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paired seeds: %1</source>
        <translation>Gepaarte Seeds: %1</translation>
    </message>
    <message>
        <source>Learning rates to try: %1</source>
        <translation>Zu testende Lernraten: %1</translation>
    </message>
    <message>
        <source>Learning rates for %1: %2</source>
        <translation>Lernraten für %1: %2</translation>
    </message>
    <message>
        <source>Runs, with tuning: %1</source>
        <translation>Läufe, mit Tuning: %1</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>The verdict rests on %1, by %2</source>
        <translation>Grundlage des Urteils: %1, nach %2</translation>
    </message>
    <message>
        <source>Bear in mind</source>
        <translation>Zu beachten</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>Ergebnisse exportieren…</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All &amp;results…</source>
        <translation>Alle &amp;Ergebnisse…</translation>
    </message>
    <message>
        <source>Figure: %1…</source>
        <translation>Abbildung: %1…</translation>
    </message>
    <message>
        <source>Table: %1…</source>
        <translation>Tabelle: %1…</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Abgelegt in %1</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Seed %1: not done</source>
        <translation>Seed %1: nicht fertig</translation>
    </message>
    <message>
        <source>Open seed %1: diverged</source>
        <translation>Seed %1 öffnen: divergiert</translation>
    </message>
    <message>
        <source>Open seed %1: %2</source>
        <translation>Seed %1 öffnen: %2</translation>
    </message>
    <message>
        <source>%1 · nothing to train</source>
        <translation>%1 · nichts zu trainieren</translation>
    </message>
    <message>
        <source>step %1 of %2 · %3 samples/s · %4</source>
        <translation>Schritt %1 von %2 · %3 Proben/s · %4</translation>
    </message>
    <message>
        <source>%1 · step %2 · %3 parameters</source>
        <translation>%1 · Schritt %2 · %3 Parameter</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Compare with baselines</source>
        <translation>Referenzvergleich</translation>
    </message>
    <message>
        <source>Analyse modes</source>
        <translation>Modenanalyse</translation>
    </message>
    <message>
        <source>Hold training</source>
        <translation>Training anhalten</translation>
    </message>
    <message>
        <source>Train on one batch</source>
        <translation>Auf einem Batch trainieren</translation>
    </message>
    <message>
        <source>Start a study of these settings against tuned baselines, on paired seeds</source>
        <translation>Eine Studie dieser Einstellungen gegen abgestimmte Referenzmodelle starten, mit gepaarten Seeds</translation>
    </message>
    <message>
        <source>Show the Jacobian&apos;s spectrum at the scrubber, and the actuators that control each mode</source>
        <translation>Das Spektrum der Jacobi-Matrix am Zeitregler zeigen und die Aktoren, die jede Mode steuern</translation>
    </message>
    <message>
        <source>Train to the end, then test</source>
        <translation>Bis zum Ende trainieren, dann testen</translation>
    </message>
    <message>
        <source>Do the runs that the study still lacks</source>
        <translation>Die noch fehlenden Läufe der Studie ausführen</translation>
    </message>
    <message>
        <source>Freeze the model here, test it and save it; Run goes on</source>
        <translation>Das Modell hier einfrieren, testen und speichern; „Start“ setzt fort</translation>
    </message>
    <message>
        <source>Save the runs in flight, to go on later</source>
        <translation>Die aktiven Läufe speichern, um später fortzusetzen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled. Any change starts it again.</source>
        <translation>Abgebrochen. Jede Änderung startet es neu.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Zeitreihe</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Click an eigenvalue to see its mode</source>
        <translation>Ein Klick auf einen Eigenwert zeigt seine Mode</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Red Team</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Fixpunkte</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Resolvent</source>
        <translation>Resolvente</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>leading</source>
        <translation>führend</translation>
    </message>
    <message>
        <source>Jv = λv, wᵀJ = λwᵀ;  sᵢ = ‖Cv‖·|wᵀbᵢ|/|1 − |λ||</source>
        <translation>Jv = λv, wᵀJ = λwᵀ;  sᵢ = ‖Cv‖·|wᵀbᵢ|/|1 − |λ||</translation>
    </message>
    <message>
        <source>Save as a new run:</source>
        <translation>Als neuen Lauf speichern:</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Gedämpft</translation>
    </message>
    <message>
        <source>With the damping γ on the k groups that move this mode inward most</source>
        <translation>Mit der Dämpfung γ auf den k Gruppen, die diese Mode am stärksten nach innen verschieben</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Beschnitten</translation>
    </message>
    <message>
        <source>With those groups held at 0</source>
        <translation>Mit diesen Gruppen fest auf 0</translation>
    </message>
    <message>
        <source>Penalised</source>
        <translation>Bestraft</translation>
    </message>
    <message>
        <source>Trained for a quarter more steps, with a penalty on its leading modes</source>
        <translation>Ein Viertel mehr Schritte trainiert, mit einem Strafterm auf die führenden Moden</translation>
    </message>
    <message>
        <source>mode </source>
        <translation>Mode </translation>
    </message>
    <message>
        <source>Which mode, counted from the largest |λ|. The leading one is the first that the output sees</source>
        <translation>Welche Mode, gezählt ab dem größten |λ|. Die führende ist die erste, die die Ausgabe sieht</translation>
    </message>
    <message>
        <source>Click to launch a trajectory</source>
        <translation>Ein Klick startet eine Trajektorie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Reservoir</source>
        <translation>Reservoir</translation>
    </message>
    <message>
        <source>Spread the cloud out again, and forget the launched trajectories</source>
        <translation>Die Wolke neu verteilen und die gestarteten Trajektorien verwerfen</translation>
    </message>
    <message>
        <source>layer </source>
        <translation>Schicht </translation>
    </message>
    <message>
        <source>Which recurrent layer, counted from the input</source>
        <translation>Welche rekurrente Schicht, gezählt ab der Eingabe</translation>
    </message>
    <message>
        <source>pair </source>
        <translation>Paar </translation>
    </message>
    <message>
        <source>Which pair of the layer; pair 0 starts as the fastest</source>
        <translation>Welches Paar der Schicht; Paar 0 ist anfangs das schnellste</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Against T</source>
        <translation>Über T</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Verläufe</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Gain and stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Stencils</source>
        <translation>Stencils</translation>
    </message>
    <message>
        <source>Couplers</source>
        <translation>Koppler</translation>
    </message>
    <message>
        <source>Back to the frames</source>
        <translation>Zurück zu den Frames</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>Weiter (%1 von %2)</translation>
    </message>
    <message>
        <source>sample </source>
        <translation>Probe </translation>
    </message>
    <message>
        <source>Validation sample</source>
        <translation>Validierungsprobe</translation>
    </message>
    <message>
        <source>Which image of the validation split goes round</source>
        <translation>Welches Bild der Validierungsdaten umläuft</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Optical elements</source>
        <translation>Optische Elemente</translation>
    </message>
    <message>
        <source>Clear drawing</source>
        <translation>Skizze löschen</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Verweilen</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Regimes</source>
        <translation>Regime</translation>
    </message>
    <message>
        <source>Drag the dashed thresholds.</source>
        <translation>Ziehen Sie die gestrichelten Schwellen.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Press the button to check the gradient of this sequence.</source>
        <translation>Mit der Schaltfläche prüfen Sie den Gradienten dieser Sequenz.</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drag a point of the clock. A double click adds or removes one.</source>
        <translation>Ziehen Sie einen Punkt der Uhr. Ein Doppelklick fügt einen hinzu oder entfernt ihn.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Click a stretch to stop the clock in it</source>
        <translation>Ein Klick auf einen Abschnitt hält die Uhr dort an</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Click a stretch to let the clock run with wall time</source>
        <translation>Ein Klick auf einen Abschnitt lässt die Uhr mit der Realzeit laufen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Click to add a jump, which is also an event</source>
        <translation>Ein Klick fügt einen Sprung hinzu, der auch ein Ereignis ist</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Click to schedule a reset of the state</source>
        <translation>Ein Klick plant einen Reset des Zustands</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click to remove the nearest reset or point</source>
        <translation>Ein Klick entfernt den nächstgelegenen Reset oder Punkt</translation>
    </message>
    <message>
        <source>Check the gradient</source>
        <translation>Gradient prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Which layer, counted from the input</source>
        <translation>Welche Schicht, gezählt ab der Eingabe</translation>
    </message>
    <message>
        <source>Which sequence of the validation split is read</source>
        <translation>Welche Sequenz der Validierungsdaten gelesen wird</translation>
    </message>
    <message>
        <source>See the notice above.</source>
        <translation>Siehe Hinweis oben.</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Benötigt %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>○ Not measured yet</source>
        <translation>○ Noch nicht gemessen</translation>
    </message>
    <message>
        <source>✓ Held</source>
        <translation>✓ Bestätigt</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ Widerlegt</translation>
    </message>
    <message>
        <source>%1 (predicted afterwards)</source>
        <translation>%1 (nachträglich vorhergesagt)</translation>
    </message>
    <message>
        <source>Rule: %1
Measured: %2</source>
        <translation>Regel: %1
Gemessen: %2</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>diverged or undefined</source>
        <translation>divergiert oder undefiniert</translation>
    </message>
    <message>
        <source>The figure is too large for a PNG file.</source>
        <translation>Die Abbildung ist zu groß für eine PNG-Datei.</translation>
    </message>
    <message>
        <source>It may change while training runs.</source>
        <translation>Während des Trainings änderbar.</translation>
    </message>
    <message>
        <source>It may change once training has ended.</source>
        <translation>Nach dem Training änderbar.</translation>
    </message>
    <message>
        <source>It is fixed once a run starts.</source>
        <translation>Ab dem Start eines Laufs fest.</translation>
    </message>
    <message>
        <source>%1

%2: %3.
%4</source>
        <translation>%1

%2: %3.
%4</translation>
    </message>
    <message>
        <source>Choose a file or a folder</source>
        <translation>Datei oder Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Zeichenfeld</translation>
    </message>
    <message>
        <source>Draw with the left button. A right click clears the pad.</source>
        <translation>Zeichnen Sie mit der linken Maustaste. Ein Rechtsklick leert das Feld.</translation>
    </message>
    <message>
        <source>Draw a digit</source>
        <translation>Ziffer zeichnen</translation>
    </message>
    <message>
        <source>The state has diverged by step %1, so it has no modes.</source>
        <translation>Der Zustand ist bis Schritt %1 divergiert und hat daher keine Moden.</translation>
    </message>
    <message>
        <source>The Jacobian is not finite here.</source>
        <translation>Die Jacobi-Matrix ist hier nicht endlich.</translation>
    </message>
    <message>
        <source>The Jacobian is zero here: the step forgets its whole state, and has no modes.</source>
        <translation>Die Jacobi-Matrix ist hier null: Der Schritt vergisst seinen ganzen Zustand und hat keine Moden.</translation>
    </message>
    <message>
        <source>The dense eigenvalue solver did not converge.</source>
        <translation>Der Eigenwertlöser für dichte Matrizen ist nicht konvergiert.</translation>
    </message>
    <message>
        <source>Arnoldi&apos;s method did not converge in %1 restarts. The leading eigenvalues may be too many of one size.</source>
        <translation>Das Arnoldi-Verfahren ist in %1 Neustarts nicht konvergiert. Vielleicht haben zu viele führende Eigenwerte denselben Betrag.</translation>
    </message>
    <message>
        <source>The mode must be from 0 to %1, not %2.</source>
        <translation>Die Mode muss zwischen 0 und %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>Mode %1 has the eigenvalue 0, so nothing rings in it.</source>
        <translation>Mode %1 hat den Eigenwert 0, in ihr schwingt also nichts nach.</translation>
    </message>
    <message>
        <source>Arnoldi&apos;s method did not converge to the same eigenvalue from the left for mode %1.</source>
        <translation>Das Arnoldi-Verfahren ist für Mode %1 von links nicht gegen denselben Eigenwert konvergiert.</translation>
    </message>
    <message>
        <source>The Jacobian is defective at mode %1, or nearly so: its left and right eigenvectors are all but square, with the condition number %2. No ranking can rest on it.</source>
        <translation>Die Jacobi-Matrix ist bei Mode %1 defektiv oder nahezu: Links- und Rechtseigenvektor sind fast orthogonal, bei der Konditionszahl %2. Darauf lässt sich keine Rangfolge stützen.</translation>
    </message>
    <message>
        <source>The eigenvalue of mode %1 is shared by %2 modes, so no one eigenvector is its own. Choose another mode or step.</source>
        <translation>Den Eigenwert von Mode %1 teilen sich %2 Moden, ihr Eigenvektor ist daher nicht eindeutig. Wählen Sie eine andere Mode oder einen anderen Schritt.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>The coordinates of the state that defence.damping acts on, counted from 0.</source>
        <translation>Die Zustandskoordinaten, auf die defence.damping wirkt, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Their damping</source>
        <translation>Ihre Dämpfung</translation>
    </message>
    <message>
        <source>The share of those coordinates that the model loses after every step. At 1 they are pruned.</source>
        <translation>Der Anteil dieser Koordinaten, den das Modell nach jedem Schritt verliert. Bei 1 werden sie entfernt.</translation>
    </message>
    <message>
        <source>Uniform damping</source>
        <translation>Globale Dämpfung</translation>
    </message>
    <message>
        <source>The share of every coordinate that it loses, which scales the whole spectrum.</source>
        <translation>Der Anteil, den es von jeder Koordinate verliert; das skaliert das ganze Spektrum.</translation>
    </message>
    <message>
        <source>defence.coordinates names %1, and the state has only %2 coordinates.</source>
        <translation>defence.coordinates nennt %1, der Zustand hat aber nur %2 Koordinaten.</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>konvergiert</translation>
    </message>
    <message>
        <source>fixed up to phase</source>
        <translation>fest bis auf Phase</translation>
    </message>
    <message>
        <source>limit cycle</source>
        <translation>Grenzzyklus</translation>
    </message>
    <message>
        <source>repeated flips</source>
        <translation>mehrfach gekippt</translation>
    </message>
    <message>
        <source>still moving</source>
        <translation>noch in Bewegung</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergiert</translation>
    </message>
    <message>
        <source>limit cycle of period %1</source>
        <translation>Grenzzyklus der Periode %1</translation>
    </message>
    <message>
        <source>a check</source>
        <translation>einer Prüfung</translation>
    </message>
    <message>
        <source>A check needs a name, a metric, and at_least or at_most.</source>
        <translation>Eine Prüfung braucht name, metric sowie at_least oder at_most.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 ≥ %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source>%1 ≤ %2</source>
        <translation>%1 ≤ %2</translation>
    </message>
    <message>
        <source>%1 names no system. Begin it with a line such as: system = &quot;photonic&quot;</source>
        <translation>%1 nennt kein System. Beginnen Sie mit einer Zeile wie: system = &quot;photonic&quot;</translation>
    </message>
    <message>
        <source>Begin each check with the line [[checks]].</source>
        <translation>Beginnen Sie jede Prüfung mit der Zeile [[checks]].</translation>
    </message>
    <message>
        <source>The run&apos;s /data/%1 is missing, or does not fit its settings.</source>
        <translation>/data/%1 des Laufs fehlt oder passt nicht zu seinen Einstellungen.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of 1 to %3 whole numbers from %1 to %2</source>
        <translation>eine Liste aus 1 bis %3 ganzen Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>ein Pfad</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>%1 must be %2, not the text &quot;%3&quot;.</source>
        <translation>%1 muss %2 sein, nicht der Text „%3“.</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation>%1 muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;.</source>
        <translation>Unbekannter Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>%1 = %2 must be at least %3 = %4.</source>
        <translation>%1 = %2 muss mindestens %3 = %4 sein.</translation>
    </message>
    <message>
        <source>%1 = %2 must be above %3 = %4.</source>
        <translation>%1 = %2 muss größer als %3 = %4 sein.</translation>
    </message>
    <message>
        <source>Write a setting as KEY=VALUE, not &quot;%1&quot;.</source>
        <translation>Schreiben Sie eine Einstellung als KEY=VALUE, nicht als „%1“.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is too large for settings: it holds more than %2 dots.</source>
        <translation>%1 ist zu groß für Einstellungen: Die Datei enthält mehr als %2 Punkte.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid TOML. %3</source>
        <translation>%1, Zeile %2: Das ist kein gültiges TOML. %3</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot; in %2.</source>
        <translation>Unbekannter Schlüssel „%1“ in %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>Corruption</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>How an image is spoiled before the machine sees it: Gaussian noise, a black rectangle, pixels turned black or white, a blur, rows turned black, or a rotation.</source>
        <translation>Wie ein Bild gestört wird, bevor die Maschine es sieht: Gaußsches Rauschen, ein schwarzes Rechteck, schwarze oder weiße Pixel, Unschärfe, geschwärzte Zeilen oder eine Drehung.</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Training mit</translation>
    </message>
    <message>
        <source>What spoils a training image: the same corruption as in the test, that family at any severity up to the test&apos;s, or any family that is not held out, at any severity up to a hard one.</source>
        <translation>Was ein Trainingsbild stört: dieselbe Störung wie im Test, diese Familie in jeder Stärke bis zu der des Tests oder jede nicht zurückgehaltene Familie in jeder Stärke bis zu einer hohen.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The family that training on all families never sees, not even to validate.</source>
        <translation>Die Familie, die das Training auf allen Familien nie sieht, auch nicht zur Validierung.</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>Zufallsversatz</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Each training image is moved by up to this many pixels along each axis.</source>
        <translation>Jedes Trainingsbild wird je Achse um bis zu so viele Pixel verschoben.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>At 0 the image is clean. It is the noise&apos;s standard deviation, where white is 1; the share of the pixels or rows lost; a third of the blur&apos;s width in pixels; or the rotation in right angles.</source>
        <translation>Bei 0 ist das Bild ungestört. Der Wert ist die Standardabweichung des Rauschens, wobei Weiß 1 ist; der Anteil verlorener Pixel oder Zeilen; ein Drittel der Unschärfebreite in Pixeln; oder die Drehung in rechten Winkeln.</translation>
    </message>
    <message>
        <source>corruption.training = %1 would train on %2, which corruption.held_out keeps out of training.</source>
        <translation>corruption.training = %1 würde auf %2 trainieren, was corruption.held_out vom Training ausschließt.</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>ungestört</translation>
    </message>
    <message>
        <source>noise %1</source>
        <translation>Rauschen %1</translation>
    </message>
    <message>
        <source>occlusion %1%</source>
        <translation>Verdeckung %1%</translation>
    </message>
    <message>
        <source>speckle %1%</source>
        <translation>Sprenkel %1%</translation>
    </message>
    <message>
        <source>blur %1 px</source>
        <translation>Unschärfe %1 px</translation>
    </message>
    <message>
        <source>stripes %1%</source>
        <translation>Streifen %1%</translation>
    </message>
    <message>
        <source>rotation %1°</source>
        <translation>Drehung %1°</translation>
    </message>
    <message>
        <source>This build cannot read %1.</source>
        <translation>Dieser Build kann %1 nicht lesen.</translation>
    </message>
    <message>
        <source>AB, A late</source>
        <translation>AB, A spät</translation>
    </message>
    <message>
        <source>AB, B late</source>
        <translation>AB, B spät</translation>
    </message>
    <message>
        <source>BA, A late</source>
        <translation>BA, A spät</translation>
    </message>
    <message>
        <source>BA, B late</source>
        <translation>BA, B spät</translation>
    </message>
    <message>
        <source>MNIST</source>
        <translation>MNIST</translation>
    </message>
    <message>
        <source>Download MNIST with `reclab data mnist`, import a copy with `reclab data mnist --from FOLDER`, or point to one with `--set data.path=FOLDER` or RECLAB_DATA.</source>
        <translation>Laden Sie MNIST mit `reclab data mnist` herunter, importieren Sie eine Kopie mit `reclab data mnist --from FOLDER` oder verweisen Sie mit `--set data.path=FOLDER` oder RECLAB_DATA auf eine.</translation>
    </message>
    <message>
        <source>Fashion-MNIST</source>
        <translation>Fashion-MNIST</translation>
    </message>
    <message>
        <source>Install the Debian package dataset-fashion-mnist, download it with `reclab data fashion-mnist`, or point to a copy with `--set data.path=FOLDER` or RECLAB_DATA.</source>
        <translation>Installieren Sie das Debian-Paket dataset-fashion-mnist, laden Sie die Daten mit `reclab data fashion-mnist` herunter oder verweisen Sie mit `--set data.path=FOLDER` oder RECLAB_DATA auf eine Kopie.</translation>
    </message>
    <message>
        <source>The data sets that come as files are mnist and fashion-mnist, not &quot;%1&quot;.</source>
        <translation>Als Dateien gibt es die Datensätze mnist und fashion-mnist, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, another data set with the same file names.</source>
        <translation>%1 gehört zu %2, einem anderen Datensatz mit denselben Dateinamen.</translation>
    </message>
    <message>
        <source>%1 has been altered: its SHA-256 is not that of the original.</source>
        <translation>%1 wurde verändert: Der SHA-256 ist nicht der des Originals.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: it cannot be decompressed.</source>
        <translation>%1 ist beschädigt und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>%1 is not an IDX file; it may be a web page saved in its place.</source>
        <translation>%1 ist keine IDX-Datei; vielleicht wurde stattdessen eine Webseite gespeichert.</translation>
    </message>
    <message>
        <source>%1 is truncated: it holds %2 of %3 bytes.</source>
        <translation>%1 ist unvollständig: nur %2 von %3 Bytes.</translation>
    </message>
    <message>
        <source>%1 is longer than the original&apos;s %2 bytes.</source>
        <translation>%1 ist länger als die %2 Bytes des Originals.</translation>
    </message>
    <message>
        <source>There is no folder %1 with %2 in it.</source>
        <translation>Es gibt keinen Ordner %1, der %2 enthält.</translation>
    </message>
    <message>
        <source>%1 is missing from %2.</source>
        <translation>%1 fehlt in %2.</translation>
    </message>
    <message>
        <source>Cannot look for %1 in %2: %3.</source>
        <translation>Suche nach %1 in %2 nicht möglich: %3.</translation>
    </message>
    <message>
        <source>Cannot load %1. %2</source>
        <translation>%1 lässt sich nicht laden. %2</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Digits or a series that the program draws itself and that need no files, MNIST&apos;s handwritten digits, Fashion-MNIST&apos;s clothes, or your own data at data.path.</source>
        <translation>Ziffern oder eine Zeitreihe, die das Programm selbst und ohne Dateien erzeugt, die handgeschriebenen Ziffern von MNIST, die Kleidung von Fashion-MNIST oder Ihre eigenen Daten unter data.path.</translation>
    </message>
    <message>
        <source>Data path</source>
        <translation>Datenpfad</translation>
    </message>
    <message>
        <source>Your own table, HDF5 file, IDX file, or folder of trials or of classes. For MNIST and Fashion-MNIST it is their folder, and empty looks under RECLAB_DATA, or else in your cache folder.</source>
        <translation>Ihre eigene Tabelle, HDF5-Datei, IDX-Datei oder ein Ordner mit Versuchen oder Klassen. Bei MNIST und Fashion-MNIST deren Ordner; wenn leer, wird unter RECLAB_DATA gesucht, sonst in Ihrem Cache-Ordner.</translation>
    </message>
    <message>
        <source>drawn digits</source>
        <translation>synthetische Ziffern</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T-Shirt</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>Hose</translation>
    </message>
    <message>
        <source>pullover</source>
        <translation>Pullover</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>Kleid</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>sandal</source>
        <translation>Sandale</translation>
    </message>
    <message>
        <source>shirt</source>
        <translation>Hemd</translation>
    </message>
    <message>
        <source>sneaker</source>
        <translation>Sneaker</translation>
    </message>
    <message>
        <source>bag</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>ankle boot</source>
        <translation>Stiefelette</translation>
    </message>
    <message>
        <source>%1 says that it holds %2 bytes. It must hold from 1 to %3, for at most %4 images.</source>
        <translation>%1 enthält nach eigener Angabe %2 Bytes. Zulässig sind 1 bis %3, für höchstens %4 Bilder.</translation>
    </message>
    <message>
        <source>%1 is truncated or damaged.</source>
        <translation>%1 ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>%1 holds %2 images, and no IDX file beside it holds as many labels.</source>
        <translation>%1 enthält %2 Bilder, und keine IDX-Datei daneben enthält ebenso viele Labels.</translation>
    </message>
    <message>
        <source>%1 holds several IDX pairs. Name the file of images that you mean.</source>
        <translation>%1 enthält mehrere IDX-Paare. Nennen Sie die gewünschte Bilddatei.</translation>
    </message>
    <message>
        <source>The images are %1 by %2 pixels, and were scaled to fit 28 by 28.</source>
        <translation>Die Bilder haben %1 × %2 Pixel und wurden in 28 × 28 eingepasst.</translation>
    </message>
    <message>
        <source>%1 has %2 different labels; the limit is %3.</source>
        <translation>%1 hat %2 verschiedene Labels; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 subfolders of pictures; the limit is %3.</source>
        <translation>%1 hat %2 Unterordner mit Bildern; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 pictures; the limit is %3.</source>
        <translation>%1 enthält %2 Bilder; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>%1 is neither an IDX pair nor a folder with a subfolder of PNG or JPEG files for each class.</source>
        <translation>%1 ist weder ein IDX-Paar noch ein Ordner mit einem Unterordner von PNG- oder JPEG-Dateien je Klasse.</translation>
    </message>
    <message>
        <source>Pictures that were dark on light, and have been inverted: %1 of %2.</source>
        <translation>Bilder, die dunkel auf hell waren und invertiert wurden: %1 von %2.</translation>
    </message>
    <message>
        <source>Files that are neither PNG nor JPEG, and were left out: %1.</source>
        <translation>Ausgelassene Dateien, die weder PNG noch JPEG sind: %1.</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>The SHA-256 of your data, which a run fills in as it begins. Settings that hold one train on no other data.</source>
        <translation>Der SHA-256 Ihrer Daten, den ein Lauf beim Start einträgt. Einstellungen, die ihn enthalten, trainieren auf keinen anderen Daten.</translation>
    </message>
    <message>
        <source>Keep an excerpt</source>
        <translation>Auszug behalten</translation>
    </message>
    <message>
        <source>Whether the run file holds a part of your data, and the forecasts beside their true values, so that its views work without the data.</source>
        <translation>Ob die Laufdatei einen Teil Ihrer Daten und die Prognosen neben den wahren Werten enthält, damit ihre Ansichten auch ohne die Daten funktionieren.</translation>
    </message>
    <message>
        <source>data.source is file, so data.path must name a file or a folder.</source>
        <translation>data.source ist file, daher muss data.path eine Datei oder einen Ordner nennen.</translation>
    </message>
    <message>
        <source>%1 is not what these settings were made for: it has another checksum. Clear %2 to use it all the same.</source>
        <translation>Für %1 wurden diese Einstellungen nicht erstellt: Die Prüfsumme ist eine andere. Leeren Sie %2, um die Daten trotzdem zu verwenden.</translation>
    </message>
    <message>
        <source>%1 is the run&apos;s %2. Choose another name.</source>
        <translation>%1 ist %2 des Laufs. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is missing, or is no longer the data that the run began with. To train on, set data.path to a copy of that.</source>
        <translation>%1 fehlt oder enthält nicht mehr die Daten, mit denen der Lauf begann. Setzen Sie zum Weitertrainieren data.path auf eine Kopie davon.</translation>
    </message>
    <message>
        <source>%1 is not the data that the model was trained on, so all of it is tested, with any part that the two share.</source>
        <translation>%1 enthält nicht die Daten, auf denen das Modell trainiert wurde; daher wird alles getestet, auch etwaige gemeinsame Teile.</translation>
    </message>
    <message>
        <source>The model knows no class &quot;%1&quot;.</source>
        <translation>Das Modell kennt keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>The run&apos;s /data/classes is damaged.</source>
        <translation>/data/classes des Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 must hold two classes or more, with three images or more of a class.</source>
        <translation>%1 muss mindestens zwei Klassen enthalten, mit mindestens drei Bildern einer Klasse.</translation>
    </message>
    <message>
        <source>The picture is blank.</source>
        <translation>Das Bild ist leer.</translation>
    </message>
    <message>
        <source>Add two marked numbers, recall ten symbols after a delay, classify an image from its pixels one by one, forecast a driven pendulum, hold three bits that pulses set, or forecast a series. With none, the cell is studied by itself.</source>
        <translation>Zwei markierte Zahlen addieren, zehn Symbole nach einer Pause wiedergeben, ein Bild Pixel für Pixel klassifizieren, ein getriebenes Pendel prognostizieren, drei von Pulsen gesetzte Bits halten oder eine Zeitreihe prognostizieren. Mit none wird die Zelle allein untersucht.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steps in a sequence. In the copy task it is the delay, with ten more steps on either side. Images are resampled to it unless it is 784. In a forecast it is the window that the model reads.</source>
        <translation>Schritte einer Sequenz. In der Kopieraufgabe ist es die Verzögerung, mit je zehn Schritten davor und danach. Bilder werden darauf umgerechnet, außer bei 784. In einer Prognose ist es das Fenster, das das Modell liest.</translation>
    </message>
    <message>
        <source>Permute pixels</source>
        <translation>Pixel permutieren</translation>
    </message>
    <message>
        <source>Whether an image&apos;s pixels come in one fixed random order.</source>
        <translation>Ob die Pixel eines Bildes in einer festen zufälligen Reihenfolge kommen.</translation>
    </message>
    <message>
        <source>permuted sequential %1</source>
        <translation>%1 sequenziell, permutiert</translation>
    </message>
    <message>
        <source>sequential %1</source>
        <translation>%1 sequenziell</translation>
    </message>
    <message>
        <source>This run studies the cell by itself, with no task and no network.</source>
        <translation>Dieser Lauf untersucht die Zelle allein, ohne Aufgabe und ohne Netz.</translation>
    </message>
    <message>
        <source>the adding problem</source>
        <translation>Additionsproblem</translation>
    </message>
    <message>
        <source>the copy task</source>
        <translation>Kopieraufgabe</translation>
    </message>
    <message>
        <source>the driven pendulum</source>
        <translation>getriebenes Pendel</translation>
    </message>
    <message>
        <source>the 3-bit flip-flop</source>
        <translation>3-Bit-Flipflop</translation>
    </message>
    <message>
        <source>no task</source>
        <translation>keine Aufgabe</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>angle (rad)</source>
        <translation>Winkel (rad)</translation>
    </message>
    <message>
        <source>velocity / ω₀</source>
        <translation>Geschwindigkeit / ω₀</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>Bit %1</translation>
    </message>
    <message>
        <source>scaled change %1</source>
        <translation>skalierte Änderung %1</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Damping acts on the state, not on weights. Choose another modes.grouping.</source>
        <translation>Dämpfung wirkt auf den Zustand, nicht auf Gewichte. Wählen Sie ein anderes modes.grouping.</translation>
    </message>
    <message>
        <source>damp: mode</source>
        <translation>Dämpfen: Mode</translation>
    </message>
    <message>
        <source>damp: saliency</source>
        <translation>Dämpfen: Salienz</translation>
    </message>
    <message>
        <source>damp: random</source>
        <translation>Dämpfen: Zufall</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>global</translation>
    </message>
    <message>
        <source>prune: mode</source>
        <translation>Pruning: Mode</translation>
    </message>
    <message>
        <source>prune: magnitude</source>
        <translation>Pruning: Betrag</translation>
    </message>
    <message>
        <source>prune: random</source>
        <translation>Pruning: Zufall</translation>
    </message>
    <message>
        <source>Only a sequence network or a photonic machine can be defended for good. Here damping can only be previewed.</source>
        <translation>Nur ein Sequenznetz oder eine photonische Maschine lässt sich dauerhaft schützen. Hier gibt es die Dämpfung nur als Vorschau.</translation>
    </message>
    <message>
        <source>Train the model before you defend it.</source>
        <translation>Trainieren Sie das Modell, bevor Sie es schützen.</translation>
    </message>
    <message>
        <source>modes.damping is 0, which would change nothing. Raise it first.</source>
        <translation>modes.damping ist 0, was nichts ändern würde. Erhöhen Sie es zuerst.</translation>
    </message>
    <message>
        <source>This run has no trained weights to group.</source>
        <translation>Dieser Lauf hat keine trainierten Gewichte zum Gruppieren.</translation>
    </message>
    <message>
        <source>This model&apos;s state has no pairs. Choose another modes.grouping.</source>
        <translation>Der Zustand dieses Modells hat keine Paare. Wählen Sie ein anderes modes.grouping.</translation>
    </message>
    <message>
        <source>Only a photonic state has patches. Choose another modes.grouping.</source>
        <translation>Nur ein photonischer Zustand hat Kacheln. Wählen Sie ein anderes modes.grouping.</translation>
    </message>
    <message>
        <source>ch %1 (%2, %3)</source>
        <translation>K. %1 (%2, %3)</translation>
    </message>
    <message>
        <source>A linear system has no task, and is not trained.</source>
        <translation>Ein lineares System hat keine Aufgabe und wird nicht trainiert.</translation>
    </message>
    <message>
        <source>This model is already defended. Start from the run that it came from.</source>
        <translation>Dieses Modell ist bereits geschützt. Gehen Sie von dem Lauf aus, aus dem es stammt.</translation>
    </message>
    <message>
        <source>Actuators k</source>
        <translation>Aktoren k</translation>
    </message>
    <message>
        <source>How many coordinates or groups are selected.</source>
        <translation>Wie viele Koordinaten oder Gruppen ausgewählt werden.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>How they are chosen: by the corrected score ‖Cv‖·|wᵢ|/|1 − |λ|| and then single swaps; by that score alone; by the original ‖Cv‖²/(ε + |vᵢ|²); by the right eigenvector; by the gradient of the later output; by their size; or at random.</source>
        <translation>Wie sie gewählt werden: nach dem korrigierten Score ‖Cv‖·|wᵢ|/|1 − |λ|| und dann durch Einzeltausch; nur nach diesem Score; nach dem ursprünglichen ‖Cv‖²/(ε + |vᵢ|²); nach dem Rechtseigenvektor; nach dem Gradienten der späteren Ausgabe; nach ihrem Betrag; oder zufällig.</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>What one actuator is: a coordinate of the state, an oscillator&apos;s pair, a 4×4 patch of one photonic channel, a whole channel or layer, or a block of parameters.</source>
        <translation>Was ein Aktor ist: eine Zustandskoordinate, ein Oszillatorpaar, eine 4×4-Kachel eines photonischen Kanals, ein ganzer Kanal, eine ganze Schicht oder ein Parameterblock.</translation>
    </message>
    <message>
        <source>Damping γ</source>
        <translation>Dämpfung γ</translation>
    </message>
    <message>
        <source>Shows what (I − γD)·x would do, on the k groups that move the chosen eigenvalue inward most. The model itself is not changed.</source>
        <translation>Zeigt, was (I − γD)·x auf den k Gruppen bewirken würde, die den gewählten Eigenwert am stärksten nach innen verschieben. Das Modell selbst bleibt unverändert.</translation>
    </message>
    <message>
        <source>Injection</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>The length of what is injected in a step, as a root mean square. It is the same for every score.</source>
        <translation>Die Länge der Einspeisung pro Schritt, als quadratisches Mittel. Sie ist für jeden Score gleich.</translation>
    </message>
    <message>
        <source>Driven for</source>
        <translation>Antriebsdauer</translation>
    </message>
    <message>
        <source>How long the injection lasts. The gain is measured over the last quarter of that, and the output then rings for as long again.</source>
        <translation>Wie lange die Einspeisung dauert. Die Verstärkung wird im letzten Viertel gemessen; danach schwingt die Ausgabe ebenso lange aus.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>A sequence network or a photonic machine, which is trained and then analysed, or random linear systems.</source>
        <translation>Ein Sequenznetz oder eine photonische Maschine, erst trainiert und dann analysiert, oder zufällige lineare Systeme.</translation>
    </message>
    <message>
        <source>Leading |λ|</source>
        <translation>Führendes |λ|</translation>
    </message>
    <message>
        <source>A linear system is a Gaussian matrix, scaled so that its leading eigenvalue has this modulus.</source>
        <translation>Ein lineares System ist eine Gauß-Matrix, so skaliert, dass ihr führender Eigenwert diesen Betrag hat.</translation>
    </message>
    <message>
        <source>Linear size n</source>
        <translation>Dimension n</translation>
    </message>
    <message>
        <source>The coordinates of a linear system.</source>
        <translation>Die Koordinaten eines linearen Systems.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>How many linear systems, or states from as many test samples, the metrics are a mean over.</source>
        <translation>Über wie viele lineare Systeme oder Zustände aus ebenso vielen Testproben die Metriken gemittelt werden.</translation>
    </message>
    <message>
        <source>Try defences</source>
        <translation>Abwehr testen</translation>
    </message>
    <message>
        <source>Whether the test also measures each defence on k coordinates.</source>
        <translation>Ob der Test auch jede Abwehr auf k Koordinaten misst.</translation>
    </message>
    <message>
        <source>Mode penalty</source>
        <translation>Modenstrafe</translation>
    </message>
    <message>
        <source>The weight in the loss of the squared excess of |λ| over defence.radius, summed over the four leading modes at one training state in each step.</source>
        <translation>Das Gewicht, mit dem der quadrierte Überschuss von |λ| über defence.radius in den Verlust eingeht, summiert über die vier führenden Moden an einem Trainingszustand je Schritt.</translation>
    </message>
    <message>
        <source>Penalised above</source>
        <translation>Strafe über</translation>
    </message>
    <message>
        <source>The modulus above which a mode is penalised.</source>
        <translation>Der Betrag, oberhalb dessen eine Mode bestraft wird.</translation>
    </message>
    <message>
        <source>Penalised from</source>
        <translation>Strafe ab</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The training step at which the penalty begins.</source>
        <translation>Der Trainingsschritt, bei dem die Strafe beginnt.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Network: %1</source>
        <translation>Netz: %1</translation>
    </message>
    <message>
        <source>Photonic: %1</source>
        <translation>Photonik: %1</translation>
    </message>
    <message>
        <source>The output does not see mode %1, so no actuator can move it through that mode.</source>
        <translation>Die Ausgabe sieht Mode %1 nicht, daher kann kein Aktor sie über diese Mode bewegen.</translation>
    </message>
    <message>
        <source>ch %1</source>
        <translation>K. %1</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Its phase</source>
        <translation>Ihre Phase</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>size, at unit length</source>
        <translation>Betrag, normiert</translation>
    </message>
    <message>
        <source>right: where it shows</source>
        <translation>rechts: wo sie sich zeigt</translation>
    </message>
    <message>
        <source>left: where it is driven</source>
        <translation>links: wo sie angeregt wird</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>λ = %1, |λ| = %2</source>
        <translation>λ = %1, |λ| = %2</translation>
    </message>
    <message>
        <source>damped</source>
        <translation>gedämpft</translation>
    </message>
    <message>
        <source>|λ| %1 → %2 (predicted %3; largest %4)</source>
        <translation>|λ| %1 → %2 (vorhergesagt %3; größtes %4)</translation>
    </message>
    <message>
        <source>Not damped: %1</source>
        <translation>Nicht gedämpft: %1</translation>
    </message>
    <message>
        <source>Re λ</source>
        <translation>Re λ</translation>
    </message>
    <message>
        <source>Im λ</source>
        <translation>Im λ</translation>
    </message>
    <message>
        <source>The Jacobian&apos;s spectrum</source>
        <translation>Spektrum der Jacobi-Matrix</translation>
    </message>
    <message>
        <source>Mode %1: condition %2, residual %3</source>
        <translation>Mode %1: Kondition %2, Residuum %3</translation>
    </message>
    <message>
        <source>The mode with λ = %1</source>
        <translation>Die Mode mit λ = %1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>next best</source>
        <translation>nächstbeste</translation>
    </message>
    <message>
        <source>actuator</source>
        <translation>Aktor</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>The best actuators</source>
        <translation>Die besten Aktoren</translation>
    </message>
    <message>
        <source>%1 of %2 %3, swapped for a higher gain</source>
        <translation>%1 von %2 (%3), für mehr Verstärkung getauscht</translation>
    </message>
    <message>
        <source>%1 of %2 %3, by the %4 score</source>
        <translation>%1 von %2 (%3), nach Score „%4“</translation>
    </message>
    <message>
        <source>steps since the injection began</source>
        <translation>Schritte seit Einspeisebeginn</translation>
    </message>
    <message>
        <source>change of output %1</source>
        <translation>Änderung von Ausgabe %1</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>Gain %1; the linear prediction is %2</source>
        <translation>Verstärkung %1; linear vorhergesagt %2</translation>
    </message>
    <message>
        <source>Gain %1, linear %2, damped %3</source>
        <translation>Verstärkung %1, linear %2, gedämpft %3</translation>
    </message>
    <message>
        <source>The output under an injection along the left eigenvector</source>
        <translation>Die Ausgabe bei Einspeisung entlang des Linkseigenvektors</translation>
    </message>
    <message>
        <source>The %1 score gets %2 times a random choice&apos;s gain</source>
        <translation>Score „%1“: %2-fache Verstärkung einer Zufallswahl</translation>
    </message>
    <message>
        <source>Each score&apos;s gain at equal energy</source>
        <translation>Verstärkung je Score bei gleicher Energie</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>gain over random</source>
        <translation>Verstärkung / Zufall</translation>
    </message>
    <message>
        <source>output 0 + 0.3·output 2</source>
        <translation>Ausgabe 0 + 0.3·Ausgabe 2</translation>
    </message>
    <message>
        <source>output 0</source>
        <translation>Ausgabe 0</translation>
    </message>
    <message>
        <source>largest |λ|</source>
        <translation>größtes |λ|</translation>
    </message>
    <message>
        <source>output 1 + 0.2·output 2</source>
        <translation>Ausgabe 1 + 0.2·Ausgabe 2</translation>
    </message>
    <message>
        <source>output 1</source>
        <translation>Ausgabe 1</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>diese Probe</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>Fixed and slow points, with this step&apos;s input held</source>
        <translation>Fixpunkte und langsame Punkte bei fester Eingabe dieses Schritts</translation>
    </message>
    <message>
        <source>Found: %1 stable, %2 unstable, %3 slow</source>
        <translation>Gefunden: %1 stabil, %2 instabil, %3 langsam</translation>
    </message>
    <message>
        <source>searched</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>saliency</source>
        <translation>Salienz</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>modes.k is %1, and there are only %2 actuators to choose from.</source>
        <translation>modes.k ist %1, es stehen aber nur %2 Aktoren zur Wahl.</translation>
    </message>
    <message>
        <source>A score is not finite, so there is no ranking.</source>
        <translation>Ein Score ist nicht endlich, daher gibt es keine Rangfolge.</translation>
    </message>
    <message>
        <source>The time</source>
        <translation>Die Zeit</translation>
    </message>
    <message>
        <source>The mode</source>
        <translation>Die Mode</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>|λ|</source>
        <translation>|λ|</translation>
    </message>
    <message>
        <source>Modes and actuators</source>
        <translation>Moden und Aktoren</translation>
    </message>
    <message>
        <source>The leading modes along the trajectory</source>
        <translation>Die führenden Moden entlang der Trajektorie</translation>
    </message>
    <message>
        <source>Along the trajectory</source>
        <translation>Entlang der Trajektorie</translation>
    </message>
    <message>
        <source>This run has no earlier checkpoints.</source>
        <translation>Dieser Lauf hat keine früheren Checkpoints.</translation>
    </message>
    <message>
        <source>training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>The leading modes across checkpoints</source>
        <translation>Die führenden Moden über die Checkpoints</translation>
    </message>
    <message>
        <source>Across checkpoints, at step %1</source>
        <translation>Über die Checkpoints, bei Schritt %1</translation>
    </message>
    <message>
        <source>The leading Lyapunov exponents</source>
        <translation>Die führenden Ljapunow-Exponenten</translation>
    </message>
    <message>
        <source>Lyapunov exponents: −∞, as a step forgets the whole state</source>
        <translation>Ljapunow-Exponenten: −∞, da ein Schritt den ganzen Zustand vergisst</translation>
    </message>
    <message>
        <source>Lyapunov exponents: the largest is %1</source>
        <translation>Ljapunow-Exponenten: der größte ist %1</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>per step</source>
        <translation>pro Schritt</translation>
    </message>
    <message>
        <source>accuracy lost (points)</source>
        <translation>Genauigkeitsverlust (Punkte)</translation>
    </message>
    <message>
        <source>loss gained</source>
        <translation>Verlustzunahme</translation>
    </message>
    <message>
        <source>amplification removed (%)</source>
        <translation>entfernte Verstärkung (%)</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>On %1 to %2 coordinates, γ = %3: up and left is better</source>
        <translation>Auf %1 bis %2 Koordinaten, γ = %3: links oben ist besser</translation>
    </message>
    <message>
        <source>On %1 coordinates, γ = %3: up and left is better</source>
        <translation>Auf %1 Koordinaten, γ = %3: links oben ist besser</translation>
    </message>
    <message>
        <source>Amplification removed against accuracy lost</source>
        <translation>Entfernte Verstärkung über Genauigkeitsverlust</translation>
    </message>
    <message>
        <source>Only a linear system has a modulus that can be set.</source>
        <translation>Nur bei einem linearen System lässt sich der Betrag einstellen.</translation>
    </message>
    <message>
        <source>1/(1 − |λ|)</source>
        <translation>1/(1 − |λ|)</translation>
    </message>
    <message>
        <source>steady gain</source>
        <translation>stationäre Verstärkung</translation>
    </message>
    <message>
        <source>Gain against the nearness of |λ| to 1</source>
        <translation>Verstärkung über der Nähe von |λ| zu 1</translation>
    </message>
    <message>
        <source>Slope %1 from |λ| = 0.95 on</source>
        <translation>Steigung %1 ab |λ| = 0.95</translation>
    </message>
    <message>
        <source>One mode</source>
        <translation>Eine Mode</translation>
    </message>
    <message>
        <source>The output under an injection</source>
        <translation>Die Ausgabe bei Einspeisung</translation>
    </message>
    <message>
        <source>Fixed and slow points</source>
        <translation>Fixpunkte und langsame Punkte</translation>
    </message>
    <message>
        <source>Gaussian linear systems</source>
        <translation>Gaußsche lineare Systeme</translation>
    </message>
    <message>
        <source>|λ| = %1</source>
        <translation>|λ| = %1</translation>
    </message>
    <message>
        <source>Only %1 of %2 states could be analysed. The spectrum at a state says why not.</source>
        <translation>Nur %1 von %2 Zuständen ließen sich analysieren. Das Spektrum an einem Zustand nennt den Grund.</translation>
    </message>
    <message>
        <source>Loss during training</source>
        <translation>Verlust im Training</translation>
    </message>
    <message>
        <source>Eigenmodes</source>
        <translation>Eigenmoden</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2, not %3.</source>
        <translation>%1 muss zwischen 0 und %2 liegen, nicht bei %3.</translation>
    </message>
    <message>
        <source>The network diverged on this sample.</source>
        <translation>Das Netz ist bei dieser Probe divergiert.</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>andere Klassen</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Reads %1: right</source>
        <translation>Liest %1: richtig</translation>
    </message>
    <message>
        <source>Reads %1 for %2: wrong</source>
        <translation>Liest %1 statt %2: falsch</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a file.</source>
        <translation>%1 lässt sich nicht schreiben: Es ist keine Datei.</translation>
    </message>
    <message>
        <source>%1 holds %2 bytes; the limit is %3.</source>
        <translation>%1 enthält %2 Bytes; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>The run&apos;s /data/linear is damaged.</source>
        <translation>/data/linear des Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>%1, new data · %3</source>
        <translation>%1, neue Daten · %3</translation>
    </message>
    <message>
        <source>the run&apos;s excerpt of %1, %2 · %3</source>
        <translation>Auszug des Laufs aus %1, %2 · %3</translation>
    </message>
    <message>
        <source>No row has all its values.</source>
        <translation>Keine Zeile hat alle ihre Werte.</translation>
    </message>
    <message>
        <source>The series and its splits</source>
        <translation>Die Zeitreihe und ihre Aufteilung</translation>
    </message>
    <message>
        <source>%1 steps: training | validation | test</source>
        <translation>%1 Schritte: Training | Validierung | Test</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>alle Zeilen</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>the pairs&apos; periods</source>
        <translation>Perioden der Paare</translation>
    </message>
    <message>
        <source>period (%1)</source>
        <translation>Periode (%1)</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>The series&apos; spectrum</source>
        <translation>Spektrum der Zeitreihe</translation>
    </message>
    <message>
        <source>%1, training rows · %2</source>
        <translation>%1, Trainingszeilen · %2</translation>
    </message>
    <message>
        <source>Strongest period: %1 (%2)</source>
        <translation>Stärkste Periode: %1 (%2)</translation>
    </message>
    <message>
        <source>The run&apos;s excerpt holds no whole window.</source>
        <translation>Der Auszug des Laufs enthält kein ganzes Fenster.</translation>
    </message>
    <message>
        <source>Forecasts at horizon %1, beside the truth</source>
        <translation>Prognosen bei Horizont %1 und wahre Werte</translation>
    </message>
    <message>
        <source>the last %1 validation steps</source>
        <translation>die letzten %1 Validierungsschritte</translation>
    </message>
    <message>
        <source>Squared error %1; persistence %2, linear %3</source>
        <translation>Quadr. Fehler %1; Persistenz %2, linear %3</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>horizon (%1)</source>
        <translation>Horizont (%1)</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>quadr. Fehler</translation>
    </message>
    <message>
        <source>Error against horizon</source>
        <translation>Fehler über dem Horizont</translation>
    </message>
    <message>
        <source>%1 validation origins</source>
        <translation>%1 Startpunkte der Validierung</translation>
    </message>
    <message>
        <source>Trained up to the mark, and running free beyond it</source>
        <translation>Bis zur Marke trainiert, danach frei laufend</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Die Probe</translation>
    </message>
    <message>
        <source>A free-running forecast</source>
        <translation>Eine frei laufende Prognose</translation>
    </message>
    <message>
        <source>validation sample %1</source>
        <translation>Validierungsprobe %1</translation>
    </message>
    <message>
        <source>From the mark on, it reads only its own forecasts</source>
        <translation>Ab der Marke liest es nur eigene Prognosen</translation>
    </message>
    <message>
        <source>persistence</source>
        <translation>Persistenz</translation>
    </message>
    <message>
        <source>%1 is not on this machine, and the run holds only an excerpt of it. Set data.path to where it is, or to new data.</source>
        <translation>%1 liegt nicht auf diesem Rechner, und der Lauf enthält nur einen Auszug. Setzen Sie data.path auf den Speicherort oder auf neue Daten.</translation>
    </message>
    <message>
        <source>horizon %1</source>
        <translation>Horizont %1</translation>
    </message>
    <message>
        <source>The model forecasts no better than repeating the latest value.</source>
        <translation>Das Modell prognostiziert nicht besser als das Wiederholen des letzten Werts.</translation>
    </message>
    <message>
        <source>A linear autoregression forecasts at least as well as the model.</source>
        <translation>Eine lineare Autoregression prognostiziert mindestens so gut wie das Modell.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>The columns that the model reads, by name or by number, separated by commas. Empty means every column of numbers.</source>
        <translation>Die Spalten, die das Modell liest, mit Namen oder Nummer, durch Kommas getrennt. Leer bedeutet alle Zahlenspalten.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The columns to forecast, which are read too. Empty means all the inputs.</source>
        <translation>Die zu prognostizierenden Spalten, die auch gelesen werden. Leer bedeutet alle Eingaben.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The column of times or dates; or a date and a time of day; or a year, a month and so on. Empty finds it, and none takes the rows as even steps.</source>
        <translation>Die Spalte mit Zeiten oder Datumsangaben; oder Datum und Uhrzeit; oder Jahr, Monat usw. Wenn leer, wird sie gesucht; none nimmt die Zeilen als gleichmäßige Schritte.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>A column of up to 12 known regimes, against which the router is scored. No model is told it. Empty finds it, and none leaves it out.</source>
        <translation>Eine Spalte mit bis zu 12 bekannten Regimen, an denen der Router gemessen wird. Kein Modell erfährt sie. Wenn leer, wird sie gesucht; none lässt sie aus.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>A column that says which trial a row belongs to. Empty finds one called trial, and none leaves it out.</source>
        <translation>Eine Spalte, die angibt, zu welchem Versuch eine Zeile gehört. Wenn leer, wird eine namens trial gesucht; none lässt sie aus.</translation>
    </message>
    <message>
        <source>HDF5 dataset</source>
        <translation>HDF5-Dataset</translation>
    </message>
    <message>
        <source>Which dataset of an HDF5 file to read, or which group of equally long ones.</source>
        <translation>Welches Dataset einer HDF5-Datei gelesen wird oder welche Gruppe gleich langer Datasets.</translation>
    </message>
    <message>
        <source>Decimation</source>
        <translation>Dezimierung</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>So many consecutive rows become one step: their mean, at the time of the last.</source>
        <translation>So viele aufeinanderfolgende Zeilen werden zu einem Schritt: ihr Mittel, zur Zeit der letzten.</translation>
    </message>
    <message>
        <source>How far ahead the model forecasts. It learns every lead up to this, and its error is that at this lead.</source>
        <translation>Wie weit das Modell vorausblickt. Es lernt jeden Vorlauf bis zu diesem; sein Fehler ist der bei diesem Vorlauf.</translation>
    </message>
    <message>
        <source>Weight prior</source>
        <translation>Gewichtsprior</translation>
    </message>
    <message>
        <source>A forecast&apos;s loss gains half of this times its matrices&apos; squared norm, over the number of training windows. That keeps a short series from being learned by heart, and does little to a long one.</source>
        <translation>Zum Verlust einer Prognose kommt die Hälfte dieses Werts mal der quadrierten Norm ihrer Matrizen, geteilt durch die Zahl der Trainingsfenster. So wird eine kurze Zeitreihe nicht auswendig gelernt; bei einer langen ändert es wenig.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Needed only where the table leaves it open, as when all its numbers look like 1,234.</source>
        <translation>Nur nötig, wenn die Tabelle es offenlässt, etwa wenn alle Zahlen wie 1,234 aussehen.</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Needed only where the table leaves it open, as when all its dates look like 01/02/2024.</source>
        <translation>Nur nötig, wenn die Tabelle es offenlässt, etwa wenn alle Datumsangaben wie 01/02/2024 aussehen.</translation>
    </message>
    <message>
        <source>The test split is for the end. Stop the run, or let it finish.</source>
        <translation>Die Testdaten sind für den Schluss. Stoppen Sie den Lauf oder lassen Sie ihn enden.</translation>
    </message>
    <message>
        <source>The test&apos;s forecasts beside their times</source>
        <translation>Die Prognosen des Tests mit ihren Zeiten</translation>
    </message>
    <message>
        <source>%1, test rows · %2</source>
        <translation>%1, Testzeilen · %2</translation>
    </message>
    <message>
        <source>step, trial after trial</source>
        <translation>Schritt, Versuch für Versuch</translation>
    </message>
    <message>
        <source>Test: squared error %1; persistence %2, linear %3</source>
        <translation>Test: quadr. Fehler %1; Persistenz %2, linear %3</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not UTF-8 text. Save the file as CSV UTF-8.</source>
        <translation>Die Spalte „%1“ ist kein UTF-8-Text. Speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: row %3 has the same time. If they belong to different trials, name that column in data.trial. To take the rows as even steps, set data.time to none.</source>
        <translation>%1, Spalte „%2“: Zeile %3 hat dieselbe Zeit. Gehören sie zu verschiedenen Versuchen, nennen Sie deren Spalte in data.trial. Um die Zeilen als gleichmäßige Schritte zu nehmen, setzen Sie data.time auf none.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, %2 was taken to mark a missing value.</source>
        <translation>In „%1“ wurde %2 als Zeichen für einen fehlenden Wert gedeutet.</translation>
    </message>
    <message>
        <source>Columns that hold no numbers, and were left out: %1.</source>
        <translation>Ausgelassene Spalten ohne Zahlen: %1.</translation>
    </message>
    <message>
        <source>%1 has too few rows with a time to forecast from.</source>
        <translation>%1 hat für eine Prognose zu wenige Zeilen mit Zeitangabe.</translation>
    </message>
    <message>
        <source>%1 has two trials. Trials split whole, so it takes three to train, validate and test. Use one of them, or more.</source>
        <translation>%1 hat zwei Versuche. Versuche werden als Ganzes aufgeteilt; Training, Validierung und Test brauchen also drei. Verwenden Sie nur einen oder mehr als zwei.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 different labels; the limit is %3.</source>
        <translation>Die Spalte „%1“ hat %2 verschiedene Labels; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>The rows were newest first, and have been turned round.</source>
        <translation>Die neuesten Zeilen standen zuerst; die Reihenfolge wurde umgekehrt.</translation>
    </message>
    <message>
        <source>The rows were not in time order, and have been sorted.</source>
        <translation>Die Zeilen waren nicht zeitlich geordnet und wurden sortiert.</translation>
    </message>
    <message>
        <source>Rows left out for lack of a time or a trial: %1, the first at %2.</source>
        <translation>Mangels Zeit oder Versuch ausgelassene Zeilen: %1, die erste bei %2.</translation>
    </message>
    <message>
        <source>Rows with a missing value: %1, the first at %2. They are gaps, and nothing is filled in.</source>
        <translation>Zeilen mit fehlendem Wert: %1, die erste bei %2. Sie sind Lücken; nichts wird aufgefüllt.</translation>
    </message>
    <message>
        <source>Rows left over by the decimation: %1.</source>
        <translation>Bei der Dezimierung übrig gebliebene Zeilen: %1.</translation>
    </message>
    <message>
        <source>The run&apos;s /data/excerpt is damaged.</source>
        <translation>/data/excerpt des Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>To be added to a date, the column &quot;%1&quot; must hold times of day, or be called hour, minute or second.</source>
        <translation>Um zu einem Datum addiert zu werden, muss die Spalte „%1“ Uhrzeiten enthalten oder hour, minute oder second heißen.</translation>
    </message>
    <message>
        <source>%1 has no column of numbers to forecast. %2</source>
        <translation>%1 hat keine Zahlenspalte zum Prognostizieren. %2</translation>
    </message>
    <message>
        <source>%1 would give %2 inputs; the limit is %3. Name some in data.columns. Each row must be one time.</source>
        <translation>%1 ergäbe %2 Eingaben; die Grenze ist %3. Nennen Sie einige in data.columns. Jede Zeile muss ein Zeitpunkt sein.</translation>
    </message>
    <message>
        <source>%1, columns &quot;%2&quot;: these are not a year, a month and so on. Set data.time.</source>
        <translation>%1, Spalten „%2“: Das sind nicht Jahr, Monat usw. Setzen Sie data.time.</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;%1&quot; are too large to square.</source>
        <translation>Die Zahlen in der Spalte „%1“ sind zu groß zum Quadrieren.</translation>
    </message>
    <message>
        <source>The run&apos;s /data/scaling is damaged.</source>
        <translation>/data/scaling des Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>%1 is too short: the %2 part has %3 steps in its longest trial, and a window with its horizon takes %4. Lower task.length, task.horizon or data.decimation.</source>
        <translation>%1 ist zu kurz: Der Teil „%2“ hat im längsten Versuch %3 Schritte, ein Fenster samt Horizont braucht %4. Verringern Sie task.length, task.horizon oder data.decimation.</translation>
    </message>
    <message>
        <source>Trials left out as shorter than a window and its horizon: %1.</source>
        <translation>Ausgelassene Versuche, die kürzer als ein Fenster samt Horizont sind: %1.</translation>
    </message>
    <message>
        <source>⚠ Its rows are %1 times as far apart as those of training. The model has not learned that rate.</source>
        <translation>⚠ Der Zeilenabstand ist %1-mal so groß wie im Training. Diese Rate hat das Modell nicht gelernt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; never changes in training, so the model ignores it.</source>
        <translation>„%1“ ändert sich im Training nie und wird daher vom Modell ignoriert.</translation>
    </message>
    <message>
        <source>The series has not been read yet.</source>
        <translation>Die Zeitreihe wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>The model was trained on %1. Name as many columns and targets, in the same order.</source>
        <translation>Das Modell wurde auf %1 trainiert. Nennen Sie ebenso viele Spalten und Ziele, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>data.columns must name %1 different columns of numbers in %2.</source>
        <translation>data.columns muss %1 verschiedene Zahlenspalten in %2 nennen.</translation>
    </message>
    <message>
        <source>Only the data that the run began with has that split.</source>
        <translation>Diesen Teil haben nur die Daten, mit denen der Lauf begann.</translation>
    </message>
    <message>
        <source>A forecast needs a series: set data.source to file or drawn.</source>
        <translation>Eine Prognose braucht eine Zeitreihe: Setzen Sie data.source auf file oder drawn.</translation>
    </message>
    <message>
        <source>The drawn series has one column, signal. Clear data.columns, or set data.path.</source>
        <translation>Die synthetische Zeitreihe hat eine Spalte, signal. Leeren Sie data.columns oder setzen Sie data.path.</translation>
    </message>
    <message>
        <source>task.horizon times the targets is %1; the limit is %2.</source>
        <translation>task.horizon mal Zahl der Ziele ist %1; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>%1 is too short: this model needs %2 steps in one trial.</source>
        <translation>%1 ist zu kurz: Dieses Modell braucht %2 Schritte in einem Versuch.</translation>
    </message>
    <message>
        <source>This view is of a forecast, and task.kind is another.</source>
        <translation>Diese Ansicht zeigt eine Prognose, task.kind ist aber etwas anderes.</translation>
    </message>
    <message>
        <source>a drawn series</source>
        <translation>synthetische Zeitreihe</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>Forecasts beside the truth</source>
        <translation>Prognosen und wahre Werte</translation>
    </message>
    <message>
        <source>LibTorch %1 finds no CUDA device. Use --device cpu.</source>
        <translation>LibTorch %1 findet kein CUDA-Gerät. Verwenden Sie --device cpu.</translation>
    </message>
    <message>
        <source>h′ = tanh(Wh + u)</source>
        <translation>h′ = tanh(Wh + u)</translation>
    </message>
    <message>
        <source>h′ = modReLU(Wh + u), with WᵀW = I</source>
        <translation>h′ = modReLU(Wh + u), mit WᵀW = I</translation>
    </message>
    <message>
        <source>h′ = z·h + (1 − z)·tanh(u + r·Wh), with gates z and r</source>
        <translation>h′ = z·h + (1 − z)·tanh(u + r·Wh), mit Gates z und r</translation>
    </message>
    <message>
        <source>z′ = λz + γu, with |λ| &lt; 1</source>
        <translation>z′ = λz + γu, mit |λ| &lt; 1</translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
    <message>
        <source>%1·%2</source>
        <translation>%1·%2</translation>
    </message>
    <message>
        <source>%1·(1 − (r/%2)²)</source>
        <translation>%1·(1 − (r/%2)²)</translation>
    </message>
    <message>
        <source>%1·(1 − (x/%2)²)</source>
        <translation>%1·(1 − (x/%2)²)</translation>
    </message>
    <message>
        <source>ẋ = %1·y + u,  ẏ = −%1·x + %2·y + v</source>
        <translation>ẋ = %1·y + u,  ẏ = −%1·x + %2·y + v</translation>
    </message>
    <message>
        <source>ẋ = %1·y,  ẏ = −%1·x + %2·y</source>
        <translation>ẋ = %1·y,  ẏ = −%1·x + %2·y</translation>
    </message>
    <message>
        <source>%1 + %2·sin(%3·t)</source>
        <translation>%1 + %2·sin(%3·t)</translation>
    </message>
    <message>
        <source>%1;  %2, h = %3</source>
        <translation>%1;  %2, h = %3</translation>
    </message>
    <message>
        <source>There is no task to compare on. Choose a task.kind first.</source>
        <translation>Es gibt keine Aufgabe für einen Vergleich. Wählen Sie zuerst task.kind.</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>%1 of %2 symbols right</source>
        <translation>%1 von %2 Symbolen richtig</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>prediction, and target (dashed)</source>
        <translation>Vorhersage und Ziel (gestrichelt)</translation>
    </message>
    <message>
        <source>Squared error %1 on this sample</source>
        <translation>Quadr. Fehler %1 bei dieser Probe</translation>
    </message>
    <message>
        <source>Mean squared error %1</source>
        <translation>Mittlerer quadr. Fehler %1</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Proben</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>Probe %1</translation>
    </message>
    <message>
        <source>Part of the network diverged on this sample. Undo the last edit, or lower the step h.</source>
        <translation>Ein Teil des Netzes ist bei dieser Probe divergiert. Nehmen Sie die letzte Änderung zurück oder verringern Sie die Schrittweite h.</translation>
    </message>
    <message>
        <source>Prediction against target</source>
        <translation>Vorhersage und Ziel</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A layer&apos;s state along the sequence</source>
        <translation>Zustand einer Schicht entlang der Sequenz</translation>
    </message>
    <message>
        <source>State of layer %1</source>
        <translation>Zustand von Schicht %1</translation>
    </message>
    <message>
        <source>state variable</source>
        <translation>Zustandsvariable</translation>
    </message>
    <message>
        <source>Gradient norm back along the sequence</source>
        <translation>Gradientennorm rückwärts durch die Sequenz</translation>
    </message>
    <message>
        <source>Gradient back along the sequence</source>
        <translation>Gradient rückwärts durch die Sequenz</translation>
    </message>
    <message>
        <source>The gradient diverged</source>
        <translation>Der Gradient ist divergiert</translation>
    </message>
    <message>
        <source>‖∂loss/∂state‖</source>
        <translation>‖∂Verlust/∂Zustand‖</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Eigenvalues of the Jacobian at step %1</source>
        <translation>Eigenwerte der Jacobi-Matrix bei Schritt %1</translation>
    </message>
    <message>
        <source>Jacobian of a step: spectral radius %1</source>
        <translation>Jacobi-Matrix je Schritt: Spektralradius %1</translation>
    </message>
    <message>
        <source>median and range along the sequence</source>
        <translation>Median und Spanne entlang der Sequenz</translation>
    </message>
    <message>
        <source>Spectral radius during training</source>
        <translation>Spektralradius im Training</translation>
    </message>
    <message>
        <source>Spectral radius at the checkpoints</source>
        <translation>Spektralradius an den Checkpoints</translation>
    </message>
    <message>
        <source>on the sample</source>
        <translation>bei der Probe</translation>
    </message>
    <message>
        <source>Diverged at step %1</source>
        <translation>Divergiert bei Schritt %1</translation>
    </message>
    <message>
        <source>layer: median, 10–90%</source>
        <translation>Schicht: Median, 10–90%</translation>
    </message>
    <message>
        <source>The radii have diverged. Lower the step h, or the gain μ.</source>
        <translation>Die Radien sind divergiert. Verringern Sie die Schrittweite h oder die Verstärkung μ.</translation>
    </message>
    <message>
        <source>Median r/R = %1; %2% of the time within %3% of R</source>
        <translation>Median r/R = %1; %2% der Zeit bei R ± %3%</translation>
    </message>
    <message>
        <source>radius r/R</source>
        <translation>Radius r/R</translation>
    </message>
    <message>
        <source>share of time (%)</source>
        <translation>Zeitanteil (%)</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>r = R</source>
        <translation>r = R</translation>
    </message>
    <message>
        <source>ω = %1, μ = %2, R = %3</source>
        <translation>ω = %1, μ = %2, R = %3</translation>
    </message>
    <message>
        <source>Diverged: %1 of %2 states. Lower h or μ</source>
        <translation>Divergiert: %1 von %2 Zuständen. h oder μ senken</translation>
    </message>
    <message>
        <source>Phase portrait at step %1</source>
        <translation>Phasenporträt bei Schritt %1</translation>
    </message>
    <message>
        <source>E = r²/2</source>
        <translation>E = r²/2</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>R²/2</source>
        <translation>R²/2</translation>
    </message>
    <message>
        <source>Energy over time</source>
        <translation>Energie über der Zeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>x over time</source>
        <translation>x über der Zeit</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Distribution of the radius</source>
        <translation>Verteilung des Radius</translation>
    </message>
    <message>
        <source>every pair of layer %1 · %2</source>
        <translation>alle Paare der Schicht %1 · %2</translation>
    </message>
    <message>
        <source>Gain μ</source>
        <translation>Verstärkung μ</translation>
    </message>
    <message>
        <source>How strongly a pair is pulled to its limit cycle. At 0 it only rotates. Where μ is learned, this scales each pair&apos;s value.</source>
        <translation>Wie stark ein Paar zu seinem Grenzzyklus gezogen wird. Bei 0 rotiert es nur. Wird μ gelernt, skaliert dies den Wert jedes Paars.</translation>
    </message>
    <message>
        <source>Radius R</source>
        <translation>Radius R</translation>
    </message>
    <message>
        <source>The amplitude at which gain turns to loss. Where R is learned, this scales each pair&apos;s value.</source>
        <translation>Die Amplitude, bei der Verstärkung in Verlust umschlägt. Wird R gelernt, skaliert dies den Wert jedes Paars.</translation>
    </message>
    <message>
        <source>Frequency ω</source>
        <translation>Frequenz ω</translation>
    </message>
    <message>
        <source>rad per unit time</source>
        <translation>rad pro Zeiteinheit</translation>
    </message>
    <message>
        <source>The angular frequency of the fastest pair. Where ω is learned, this scales each pair&apos;s value.</source>
        <translation>Die Kreisfrequenz des schnellsten Paars. Wird ω gelernt, skaliert dies den Wert jedes Paars.</translation>
    </message>
    <message>
        <source>Step h</source>
        <translation>Schritt h</translation>
    </message>
    <message>
        <source>The time that passes in one step of the sequence.</source>
        <translation>Die Zeit, die in einem Schritt der Sequenz vergeht.</translation>
    </message>
    <message>
        <source>Drive A</source>
        <translation>Antrieb A</translation>
    </message>
    <message>
        <source>The amplitude of a force A·sin(Ωt) on ẏ of every pair in the first layer.</source>
        <translation>Die Amplitude einer Kraft A·sin(Ωt) auf ẏ jedes Paars der ersten Schicht.</translation>
    </message>
    <message>
        <source>Drive Ω</source>
        <translation>Antrieb Ω</translation>
    </message>
    <message>
        <source>The angular frequency of that force.</source>
        <translation>Die Kreisfrequenz dieser Kraft.</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>Explicit Euler, the midpoint method, classical Runge–Kutta, or symplectic Euler with the loss term implicit.</source>
        <translation>Explizites Euler-Verfahren, Mittelpunktsregel, klassisches Runge–Kutta-Verfahren oder symplektisches Euler-Verfahren mit implizitem Verlustterm.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>μ(1 − (x² + y²)/R²), whose limit cycle is a circle, or Van der Pol&apos;s own μ(1 − x²/R²), which gives relaxation oscillations.</source>
        <translation>μ(1 − (x² + y²)/R²), mit einem Kreis als Grenzzyklus, oder Van der Pols eigenes μ(1 − x²/R²), das Relaxationsschwingungen ergibt.</translation>
    </message>
    <message>
        <source>Spread of ω</source>
        <translation>Spanne von ω</translation>
    </message>
    <message>
        <source>The ratio of the fastest pair&apos;s frequency to the slowest&apos;s, before learning. The others are evenly spaced in log between them.</source>
        <translation>Das Verhältnis der Frequenz des schnellsten Paars zu der des langsamsten, vor dem Lernen. Die übrigen liegen logarithmisch gleichmäßig dazwischen.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Start-x</translation>
    </message>
    <message>
        <source>Every pair of a network begins each sequence at this x, with y = 0.</source>
        <translation>Jedes Paar eines Netzes beginnt jede Sequenz bei diesem x, mit y = 0.</translation>
    </message>
    <message>
        <source>Learn ω</source>
        <translation>ω lernen</translation>
    </message>
    <message>
        <source>Whether each pair learns its frequency, up to twice oscillator.omega.</source>
        <translation>Ob jedes Paar seine Frequenz lernt, bis zum Doppelten von oscillator.omega.</translation>
    </message>
    <message>
        <source>Learn μ</source>
        <translation>μ lernen</translation>
    </message>
    <message>
        <source>Whether each pair learns a factor on its gain.</source>
        <translation>Ob jedes Paar einen Faktor für seine Verstärkung lernt.</translation>
    </message>
    <message>
        <source>Learn R</source>
        <translation>R lernen</translation>
    </message>
    <message>
        <source>Whether each pair learns a factor on its radius.</source>
        <translation>Ob jedes Paar einen Faktor für seinen Radius lernt.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>What is measured when task.kind is none: the cycle and the drift towards it, entrainment by the drive, each integrator&apos;s stable steps, or the memory of an untrained layer.</source>
        <translation>Was gemessen wird, wenn task.kind none ist: der Zyklus und die Drift zu ihm hin, die Mitnahme durch den Antrieb, die stabilen Schrittweiten jedes Integrators oder das Gedächtnis einer untrainierten Schicht.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>The probes measure Van der Pol pairs, not network.cell = %1. Choose a task.kind for it.</source>
        <translation>Die Messungen gelten für Van-der-Pol-Paare, nicht für network.cell = %1. Wählen Sie dafür ein task.kind.</translation>
    </message>
    <message>
        <source>alone, %1 with h = %2 · %3</source>
        <translation>allein, %1 mit h = %2 · %3</translation>
    </message>
    <message>
        <source>&gt; %1</source>
        <translation>&gt; %1</translation>
    </message>
    <message>
        <source>At μ = 0 a pair only rotates, so there is no drift to fit.</source>
        <translation>Bei μ = 0 rotiert ein Paar nur; es gibt also keine Drift anzupassen.</translation>
    </message>
    <message>
        <source>theory, C = ½</source>
        <translation>Theorie, C = ½</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>⟨Ė⟩ = Cμr²(1 − r²/R²) with C = %1</source>
        <translation>⟨Ė⟩ = Cμr²(1 − r²/R²) mit C = %1</translation>
    </message>
    <message>
        <source>⟨Ė⟩ = Cμr²(1 − r²/4R²) with C = %1</source>
        <translation>⟨Ė⟩ = Cμr²(1 − r²/4R²) mit C = %1</translation>
    </message>
    <message>
        <source>Cycle-averaged drift of the energy</source>
        <translation>Zyklusgemittelte Energiedrift</translation>
    </message>
    <message>
        <source>Diverged in one step</source>
        <translation>In einem Schritt divergiert</translation>
    </message>
    <message>
        <source>⟨Ė⟩ per unit time</source>
        <translation>⟨Ė⟩ pro Zeiteinheit</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>⟨sin Δφ⟩, from Δφ = 90°</source>
        <translation>⟨sin Δφ⟩, ab Δφ = 90°</translation>
    </message>
    <message>
        <source>Phase half-life under the drive: %1, %2, %3</source>
        <translation>Phasenhalbwertszeit mit Antrieb: %1, %2, %3</translation>
    </message>
    <message>
        <source>Phase half-life: %1, %2, %3</source>
        <translation>Phasenhalbwertszeit: %1, %2, %3</translation>
    </message>
    <message>
        <source>no noise</source>
        <translation>kein Rauschen</translation>
    </message>
    <message>
        <source>noise %1 R</source>
        <translation>Rauschen %1 R</translation>
    </message>
    <message>
        <source>How long a phase difference survives noise and drive</source>
        <translation>Wie lange eine Phasendifferenz Rauschen und Antrieb übersteht</translation>
    </message>
    <message>
        <source>Under every drive this pair diverges, or turns too slowly to be timed.</source>
        <translation>Bei jedem Antrieb divergiert dieses Paar oder dreht sich zu langsam für eine Messung.</translation>
    </message>
    <message>
        <source>drive frequency Ω/ω</source>
        <translation>Antriebsfrequenz Ω/ω</translation>
    </message>
    <message>
        <source>drive strength A/ωR</source>
        <translation>Antriebsstärke A/ωR</translation>
    </message>
    <message>
        <source>slip (0 is locked)</source>
        <translation>Schlupf (0: eingerastet)</translation>
    </message>
    <message>
        <source>Adler&apos;s edge</source>
        <translation>Adler-Grenze</translation>
    </message>
    <message>
        <source>your drive</source>
        <translation>Ihr Antrieb</translation>
    </message>
    <message>
        <source>slip: (frequency − Ω)/ω</source>
        <translation>Schlupf: (Frequenz − Ω)/ω</translation>
    </message>
    <message>
        <source>With no drive</source>
        <translation>Ohne Antrieb</translation>
    </message>
    <message>
        <source>At A = %1: diverged, or too slow to time</source>
        <translation>Bei A = %1: divergiert oder zu langsam</translation>
    </message>
    <message>
        <source>At A = %1: locked to Ω = %2</source>
        <translation>Bei A = %1: eingerastet auf Ω = %2</translation>
    </message>
    <message>
        <source>At A = %1: slips past Ω = %2</source>
        <translation>Bei A = %1: Schlupf gegen Ω = %2</translation>
    </message>
    <message>
        <source>Entrainment by a sinusoidal drive</source>
        <translation>Mitnahme durch einen Sinusantrieb</translation>
    </message>
    <message>
        <source>Arnold tongue</source>
        <translation>Arnold-Zunge</translation>
    </message>
    <message>
        <source>Where each integrator keeps the cycle</source>
        <translation>Wo jeder Integrator den Zyklus hält</translation>
    </message>
    <message>
        <source>a pair alone, 800 steps from its cycle; grey has diverged, and dots are in use · %1</source>
        <translation>ein Paar allein, 800 Schritte ab seinem Zyklus; grau: divergiert, Punkte: verwendet · %1</translation>
    </message>
    <message>
        <source>settled ÷ true radius</source>
        <translation>Endradius ÷ wahrer Radius</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (verwendet)</translation>
    </message>
    <message>
        <source>hω</source>
        <translation>hω</translation>
    </message>
    <message>
        <source>hμ</source>
        <translation>hμ</translation>
    </message>
    <message>
        <source>growth per step |λ|</source>
        <translation>Wachstum pro Schritt |λ|</translation>
    </message>
    <message>
        <source>What each integrator does to a pure rotation</source>
        <translation>Wirkung jedes Integrators auf eine reine Rotation</translation>
    </message>
    <message>
        <source>a pair alone, at μ = 0 · %1</source>
        <translation>ein Paar allein, bei μ = 0 · %1</translation>
    </message>
    <message>
        <source>A pure rotation grows where |λ| &gt; 1</source>
        <translation>Eine reine Rotation wächst, wo |λ| &gt; 1</translation>
    </message>
    <message>
        <source>delay (steps)</source>
        <translation>Verzögerung (Schritte)</translation>
    </message>
    <message>
        <source>squared error on test steps</source>
        <translation>quadr. Fehler der Testschritte</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 Paare</translation>
    </message>
    <message>
        <source>%1 tanh units</source>
        <translation>%1 tanh-Einheiten</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Recall by untrained layers</source>
        <translation>Gedächtnis untrainierter Schichten</translation>
    </message>
    <message>
        <source>white noise; input scales %1 (pairs) and %2 (tanh), chosen on validation steps · %3</source>
        <translation>weißes Rauschen; Eingabeskalen %1 (Paare) und %2 (tanh), auf Validierungsschritten gewählt · %3</translation>
    </message>
    <message>
        <source>Mean error: pairs %1, tanh %2</source>
        <translation>Mittlerer Fehler: Paare %1, tanh %2</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>RK2</source>
        <translation>RK2</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>symplectic</source>
        <translation>symplektisch</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>Die Schicht</translation>
    </message>
    <message>
        <source>This view is of a Van der Pol pair and its limit cycle, and the %1 has neither.</source>
        <translation>Diese Ansicht zeigt ein Van-der-Pol-Paar und seinen Grenzzyklus; „%1“ hat keins von beiden.</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>This view is of a network, and task.kind is none.</source>
        <translation>Diese Ansicht zeigt ein Netz, task.kind ist aber none.</translation>
    </message>
    <message>
        <source>the cell alone</source>
        <translation>Zelle allein</translation>
    </message>
    <message>
        <source>%1 probe</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Van der Pol cell</source>
        <translation>Van-der-Pol-Zelle</translation>
    </message>
    <message>
        <source>The main results, under the cell&apos;s equation</source>
        <translation>Die Hauptergebnisse, unter der Gleichung der Zelle</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>Cycle-averaged drift against radius</source>
        <translation>Zyklusgemittelte Drift über dem Radius</translation>
    </message>
    <message>
        <source>How long a phase difference survives</source>
        <translation>Wie lange eine Phasendifferenz besteht</translation>
    </message>
    <message>
        <source>Entrainment against drive strength and frequency</source>
        <translation>Mitnahme über Antriebsstärke und -frequenz</translation>
    </message>
    <message>
        <source>Stability over hω and hμ, for each integrator</source>
        <translation>Stabilität über hω und hμ, je Integrator</translation>
    </message>
    <message>
        <source>Growth of a pure rotation, for each integrator</source>
        <translation>Wachstum einer reinen Rotation, je Integrator</translation>
    </message>
    <message>
        <source>Recall by untrained layers, against delay</source>
        <translation>Gedächtnis untrainierter Schichten über der Verzögerung</translation>
    </message>
    <message>
        <source>Eigenvalues of the Jacobian</source>
        <translation>Eigenwerte der Jacobi-Matrix</translation>
    </message>
    <message>
        <source>Gradient norm during training</source>
        <translation>Gradientennorm im Training</translation>
    </message>
    <message>
        <source>Gradient norm and learning rate during training</source>
        <translation>Gradientennorm und Lernrate im Training</translation>
    </message>
    <message>
        <source>pair %1 of layer %2</source>
        <translation>Paar %1 der Schicht %2</translation>
    </message>
    <message>
        <source>one pair</source>
        <translation>ein Paar</translation>
    </message>
    <message>
        <source>%1 (ω = %2, μ = %3, R = %4) · %5</source>
        <translation>%1 (ω = %2, μ = %3, R = %4) · %5</translation>
    </message>
    <message>
        <source>Trained on %1 · %2</source>
        <translation>Trainiert auf: %1 · %2</translation>
    </message>
    <message>
        <source>power ratio</source>
        <translation>Leistungsverhältnis</translation>
    </message>
    <message>
        <source>phase (rad)</source>
        <translation>Phase (rad)</translation>
    </message>
    <message>
        <source>slice %1</source>
        <translation>Scheibe %1</translation>
    </message>
    <message>
        <source>%1, by slice·channel (the first %2)</source>
        <translation>%1, nach Scheibe·Kanal (die ersten %2)</translation>
    </message>
    <message>
        <source>%1, by slice·channel</source>
        <translation>%1, nach Scheibe·Kanal</translation>
    </message>
    <message>
        <source>%1: transmission</source>
        <translation>%1: Transmission</translation>
    </message>
    <message>
        <source>%1: phase</source>
        <translation>%1: Phase</translation>
    </message>
    <message>
        <source>x (px)</source>
        <translation>x (px)</translation>
    </message>
    <message>
        <source>y (px)</source>
        <translation>y (px)</translation>
    </message>
    <message>
        <source>x tap</source>
        <translation>x-Tap</translation>
    </message>
    <message>
        <source>y tap</source>
        <translation>y-Tap</translation>
    </message>
    <message>
        <source>from channel − 1</source>
        <translation>von Kanal − 1</translation>
    </message>
    <message>
        <source>to channel − 1</source>
        <translation>zu Kanal − 1</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>in the machine</source>
        <translation>in der Maschine</translation>
    </message>
    <message>
        <source>intensity |z|²</source>
        <translation>Intensität |z|²</translation>
    </message>
    <message>
        <source>The material&apos;s response</source>
        <translation>Kennlinie des Materials</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>Transmission</translation>
    </message>
    <message>
        <source>Phase shift</source>
        <translation>Phasenhub</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Phase of sample %1 (label: %2)</source>
        <translation>Phase von Probe %1 (Label: %2)</translation>
    </message>
    <message>
        <source>fate at pass 32</source>
        <translation>Ausgang bei Durchgang 32</translation>
    </message>
    <message>
        <source>How trajectories end</source>
        <translation>Wie Trajektorien enden</translation>
    </message>
    <message>
        <source>Trajectories (validation)</source>
        <translation>Trajektorien (Validierung)</translation>
    </message>
    <message>
        <source>samples (%)</source>
        <translation>Proben (%)</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>How far a corrupted image&apos;s state is from its clean original&apos;s</source>
        <translation>Abstand des Zustands eines gestörten Bildes von dem des Originals</translation>
    </message>
    <message>
        <source>Repair of %1 (validation)</source>
        <translation>Reparatur: %1 (Validierung)</translation>
    </message>
    <message>
        <source>‖S − S clean‖ / ‖S clean‖</source>
        <translation>‖S − S ungestört‖ / ‖S ungestört‖</translation>
    </message>
    <message>
        <source>Recurrence succeeds</source>
        <translation>Rekurrenz gelingt</translation>
    </message>
    <message>
        <source>Recurrence fails</source>
        <translation>Rekurrenz versagt</translation>
    </message>
    <message>
        <source>The answer flips</source>
        <translation>Die Antwort kippt</translation>
    </message>
    <message>
        <source>The state converges</source>
        <translation>Zustand konvergiert</translation>
    </message>
    <message>
        <source>The state cycles</source>
        <translation>Zustand kreist</translation>
    </message>
    <message>
        <source>The first sample of each kind</source>
        <translation>Die erste Probe jeder Art</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>arg S (rad)</source>
        <translation>arg S (rad)</translation>
    </message>
    <message>
        <source>S₀ = Q</source>
        <translation>S₀ = Q</translation>
    </message>
    <message>
        <source>Amplitude and answer after each pass (label: %1)</source>
        <translation>Amplitude und Antwort je Durchgang (Label: %1)</translation>
    </message>
    <message>
        <source>Amplitude and answer after each pass</source>
        <translation>Amplitude und Antwort je Durchgang</translation>
    </message>
    <message>
        <source>|S|</source>
        <translation>|S|</translation>
    </message>
    <message>
        <source>Phase of channel 1</source>
        <translation>Phase von Kanal 1</translation>
    </message>
    <message>
        <source>detector for %1</source>
        <translation>Detektor für %1</translation>
    </message>
    <message>
        <source>brightest other</source>
        <translation>hellster anderer</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>%1, stored test sample %2</source>
        <translation>%1, gespeicherte Testprobe %2</translation>
    </message>
    <message>
        <source>your drawing</source>
        <translation>Ihre Zeichnung</translation>
    </message>
    <message>
        <source>your picture</source>
        <translation>Ihr Bild</translation>
    </message>
    <message>
        <source>The validation samples of %1 go from 0 to %2.</source>
        <translation>Die Validierungsproben (%1) reichen von 0 bis %2.</translation>
    </message>
    <message>
        <source>%1, validation sample %2</source>
        <translation>%1, Validierungsprobe %2</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>slice</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>The amplifiers that the passive elements need</source>
        <translation>Die Verstärker, die die passiven Elemente brauchen</translation>
    </message>
    <message>
        <source>Trained on %1 · %2 · the total includes 3 dB for the input combiner</source>
        <translation>Trainiert auf: %1 · %2 · die Summe enthält 3 dB für den Eingangskoppler</translation>
    </message>
    <message>
        <source>Gain: %1 dB a pass</source>
        <translation>Verstärkung: %1 dB/Durchgang</translation>
    </message>
    <message>
        <source>power gain (dB)</source>
        <translation>Verstärkung (dB)</translation>
    </message>
    <message>
        <source>The photonic state machine on %1</source>
        <translation>Photonische Zustandsmaschine: %1</translation>
    </message>
    <message>
        <source>Frames: %1. Curves: %2.</source>
        <translation>Frames: %1. Kurven: %2.</translation>
    </message>
    <message>
        <source>z / (1 + %1·|z|²)</source>
        <translation>z / (1 + %1·|z|²)</translation>
    </message>
    <message>
        <source>z·exp(i·%1·|z|²)</source>
        <translation>z·exp(i·%1·|z|²)</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>z·table(%1·|z|²)</source>
        <translation>z·table(%1·|z|²)</translation>
    </message>
    <message>
        <source>%1 + %2 ε</source>
        <translation>%1 + %2 ε</translation>
    </message>
    <message>
        <source>Cₜ</source>
        <translation>Cₜ</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Sₜ₊₁ = %4(%5),  %4 = %1 × [stencil → coupler → mask + pump → %2],  T = %3</source>
        <translation>Sₜ₊₁ = %4(%5),  %4 = %1 × [Stencil → Koppler → Maske + Pumpe → %2],  T = %3</translation>
    </message>
    <message>
        <source>Sₜ + Q</source>
        <translation>Sₜ + Q</translation>
    </message>
    <message>
        <source>Sₜ</source>
        <translation>Sₜ</translation>
    </message>
    <message>
        <source>%1 must have the columns intensity, transmission and, if there is one, phase.</source>
        <translation>%1 muss die Spalten intensity, transmission und gegebenenfalls phase haben.</translation>
    </message>
    <message>
        <source>%1: an intensity cannot be negative, and a transmission must be from 0 to 10. For percent or decibels, put % or dB in the column&apos;s name.</source>
        <translation>%1: Eine Intensität darf nicht negativ sein, und eine Transmission muss zwischen 0 und 10 liegen. Für Prozent oder Dezibel schreiben Sie % oder dB in den Spaltennamen.</translation>
    </message>
    <message>
        <source>%1 has %2 complete rows. A response takes from 4 to 100000.</source>
        <translation>%1 hat %2 vollständige Zeilen. Eine Kennlinie braucht 4 bis 100000.</translation>
    </message>
    <message>
        <source>%1: rows left out for a missing value: %2.</source>
        <translation>%1: wegen eines fehlenden Werts ausgelassene Zeilen: %2.</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: row %3 has the same intensity.</source>
        <translation>%1, Spalte „%2“: Zeile %3 hat dieselbe Intensität.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3 times a white pixel&apos;s intensity, which the machine would never see. Set response.intensity to a white pixel&apos;s, in the table&apos;s units.</source>
        <translation>%1 reicht vom %2- bis zum %3-Fachen der Intensität eines weißen Pixels, was die Maschine nie sähe. Setzen Sie response.intensity auf die eines weißen Pixels, in den Einheiten der Tabelle.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is the intensity, &quot;%3&quot; is a ratio of %4, and %5. Beyond the table the response is held.</source>
        <translation>%1: „%2“ ist die Intensität, „%3“ ist ein Verhältnis von %4, und %5. Außerhalb der Tabelle bleibt die Kennlinie konstant.</translation>
    </message>
    <message>
        <source>amplitudes</source>
        <translation>Amplituden</translation>
    </message>
    <message>
        <source>powers</source>
        <translation>Leistungen</translation>
    </message>
    <message>
        <source>there is no phase</source>
        <translation>es gibt keine Phase</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the phase in degrees</source>
        <translation>„%1“ ist die Phase in Grad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the phase in radians</source>
        <translation>„%1“ ist die Phase im Bogenmaß</translation>
    </message>
    <message>
        <source>response.table is set, so photonic.response must be measured.</source>
        <translation>response.table ist gesetzt, daher muss photonic.response measured sein.</translation>
    </message>
    <message>
        <source>photonic.response is measured, so response.table must name a file.</source>
        <translation>photonic.response ist measured, daher muss response.table eine Datei nennen.</translation>
    </message>
    <message>
        <source>The intensities in %1 are too close together to interpolate.</source>
        <translation>Die Intensitäten in %1 liegen zum Interpolieren zu dicht beieinander.</translation>
    </message>
    <message>
        <source>The response smooths the table by up to %1 in amplitude.</source>
        <translation>Die Kennlinie glättet die Tabelle um bis zu %1 in der Amplitude.</translation>
    </message>
    <message>
        <source>Passes T</source>
        <translation>Durchgänge T</translation>
    </message>
    <message>
        <source>The largest number of passes in training: each batch draws T from 1, 2, 4, … up to this. The headline accuracy is measured at this T.</source>
        <translation>Die größte Zahl von Durchgängen im Training: Jeder Batch zieht T aus 1, 2, 4, … bis zu diesem Wert. Die ausgewiesene Genauigkeit wird bei diesem T gemessen.</translation>
    </message>
    <message>
        <source>Nonlinearity α</source>
        <translation>Nichtlinearität α</translation>
    </message>
    <message>
        <source>Strength of the material&apos;s response, per unit of intensity. At 0 every response is linear.</source>
        <translation>Stärke der Materialantwort pro Intensitätseinheit. Bei 0 ist jede Kennlinie linear.</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Rauschen σ</translation>
    </message>
    <message>
        <source>Standard deviation of the Gaussian noise that each slice adds to the real and the imaginary part of every voxel. A white input pixel has amplitude 1, shared among the channels.</source>
        <translation>Standardabweichung des Gaußschen Rauschens, das jede Scheibe zum Real- und Imaginärteil jedes Voxels addiert. Ein weißes Eingabepixel hat die Amplitude 1, verteilt auf die Kanäle.</translation>
    </message>
    <message>
        <source>Loss per pass</source>
        <translation>Verlust/Durchgang</translation>
    </message>
    <message>
        <source>Share of the power that the material absorbs in one pass, spread evenly over the slices, on top of what the masks absorb.</source>
        <translation>Anteil der Leistung, den das Material in einem Durchgang absorbiert, gleichmäßig auf die Scheiben verteilt, zusätzlich zur Absorption der Masken.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>The material&apos;s nonlinear response: z / (1 + α|z|²), the Kerr phase z·exp(iα|z|²), none, or that of response.table at the intensity α|z|².</source>
        <translation>Die nichtlineare Kennlinie des Materials: z / (1 + α|z|²), die Kerr-Phase z·exp(iα|z|²), keine oder die aus response.table bei der Intensität α|z|².</translation>
    </message>
    <message>
        <source>Response table</source>
        <translation>Kennlinientabelle</translation>
    </message>
    <message>
        <source>A file with the columns intensity, transmission and phase, for the measured response. Put %, dB or deg in a column&apos;s name for those units.</source>
        <translation>Eine Datei mit den Spalten intensity, transmission und phase für die gemessene Kennlinie. Schreiben Sie für diese Einheiten %, dB oder deg in den Spaltennamen.</translation>
    </message>
    <message>
        <source>Ratio of</source>
        <translation>Verhältnis von</translation>
    </message>
    <message>
        <source>What the table&apos;s transmission is a ratio of. With auto it is power, unless the column&apos;s name says amplitude or field.</source>
        <translation>Wovon die Transmission der Tabelle ein Verhältnis ist. Mit auto ist es die Leistung, sofern der Spaltenname nicht amplitude oder field enthält.</translation>
    </message>
    <message>
        <source>White intensity</source>
        <translation>Weißintensität</translation>
    </message>
    <message>
        <source>The intensity of a white input pixel, in the table&apos;s units.</source>
        <translation>Die Intensität eines weißen Eingabepixels, in den Einheiten der Tabelle.</translation>
    </message>
    <message>
        <source>The SHA-256 of response.table, which a run fills in as it begins.</source>
        <translation>Der SHA-256 von response.table, den ein Lauf beim Start einträgt.</translation>
    </message>
    <message>
        <source>Phase error</source>
        <translation>Phasenfehler</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>The standard deviation of a fixed error in the phase of every mask pixel, stencil tap and coupler entry. Training under it adapts to that one build.</source>
        <translation>Die Standardabweichung eines festen Phasenfehlers in jedem Maskenpixel, Stencil-Tap und Kopplereintrag. Das Training passt sich damit an diesen einen Aufbau an.</translation>
    </message>
    <message>
        <source>Phase bits</source>
        <translation>Phasenbits</translation>
    </message>
    <message>
        <source>Those phases are rounded to 2 to this power levels, and at 0 they are not. Training passes its gradient straight through the rounding.</source>
        <translation>Diese Phasen werden auf 2 hoch so viele Stufen gerundet, bei 0 gar nicht. Das Training reicht seinen Gradienten unverändert durch die Rundung.</translation>
    </message>
    <message>
        <source>Which draw of the phase errors the machine has.</source>
        <translation>Welche Ziehung der Phasenfehler die Maschine hat.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Optical channels in the state, each a complex 28×28 frame.</source>
        <translation>Optische Kanäle des Zustands, jeder ein komplexer 28×28-Frame.</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Reichweiten</translation>
    </message>
    <message>
        <source>The distance between the taps of each slice&apos;s 3×3 stencil. There is one entry for each slice, so the list&apos;s length is the depth D.</source>
        <translation>Der Abstand zwischen den Taps des 3×3-Stencils jeder Scheibe. Je Scheibe gibt es einen Eintrag; die Länge der Liste ist also die Tiefe D.</translation>
    </message>
    <message>
        <source>Detector size</source>
        <translation>Detektorgröße</translation>
    </message>
    <message>
        <source>Side of each of the ten square detectors, which lie one pixel apart.</source>
        <translation>Seitenlänge der zehn quadratischen Detektoren, die ein Pixel Abstand haben.</translation>
    </message>
    <message>
        <source>Logit scale</source>
        <translation>Logit-Skala</translation>
    </message>
    <message>
        <source>The fixed factor from detected intensity to logit. It sets the loss and the confidence, but never which detector wins.</source>
        <translation>Der feste Faktor von der detektierten Intensität zum Logit. Er bestimmt Verlust und Konfidenz, aber nie, welcher Detektor gewinnt.</translation>
    </message>
    <message>
        <source>Vary T</source>
        <translation>T variieren</translation>
    </message>
    <message>
        <source>Draw T anew for each batch. When this is off, every batch makes photonic.recurrences passes.</source>
        <translation>T für jeden Batch neu ziehen. Andernfalls macht jeder Batch photonic.recurrences Durchgänge.</translation>
    </message>
    <message>
        <source>Early passes λ</source>
        <translation>Frühe Durchgänge λ</translation>
    </message>
    <message>
        <source>The loss is the last pass&apos;s cross-entropy plus λ times the mean over the earlier passes.</source>
        <translation>Der Verlust ist die Kreuzentropie des letzten Durchgangs plus λ mal das Mittel über die früheren.</translation>
    </message>
    <message>
        <source>Inject each pass</source>
        <translation>Stets einspeisen</translation>
    </message>
    <message>
        <source>Whether the question enters at every pass. When this is off, it enters at the first alone.</source>
        <translation>Ob die Frage bei jedem Durchgang eingespeist wird. Andernfalls geschieht das nur beim ersten.</translation>
    </message>
    <message>
        <source>Input energy</source>
        <translation>Eingabeenergie</translation>
    </message>
    <message>
        <source>A factor on the energy of each injection of the question.</source>
        <translation>Ein Faktor für die Energie jeder Einspeisung der Frage.</translation>
    </message>
    <message>
        <source>Photon budget</source>
        <translation>Photonenbudget</translation>
    </message>
    <message>
        <source>The photons in all the injections of one question together. The detectors then count photons, with shot noise, except in the training loss. At 0 they are noiseless.</source>
        <translation>Die Photonen aller Einspeisungen einer Frage zusammen. Die Detektoren zählen dann Photonen, mit Schrotrauschen, außer im Trainingsverlust. Bei 0 sind sie rauschfrei.</translation>
    </message>
    <message>
        <source>Untied copies</source>
        <translation>Freie Kopien</translation>
    </message>
    <message>
        <source>How many volumes, each with its own weights, take the passes in turn. With as many as there are passes, the machine is feed-forward. They may have 32 slices in all.</source>
        <translation>Wie viele Volumen mit je eigenen Gewichten die Durchgänge reihum übernehmen. Bei so vielen wie Durchgängen ist es eine Feedforward-Maschine. Zusammen dürfen sie 32 Scheiben haben.</translation>
    </message>
    <message>
        <source>Mask pitch</source>
        <translation>Maskenraster</translation>
    </message>
    <message>
        <source>The side of the squares of pixels that share a mask&apos;s and a pump&apos;s values.</source>
        <translation>Die Seitenlänge der Pixelquadrate, die sich die Werte einer Maske und einer Pumpe teilen.</translation>
    </message>
    <message>
        <source>Initial gain</source>
        <translation>Startverstärkung</translation>
    </message>
    <message>
        <source>A factor on each slice&apos;s amplitude gain before training. Near 1.2, faint light keeps its power.</source>
        <translation>Ein Faktor für die Amplitudenverstärkung jeder Scheibe vor dem Training. Nahe 1.2 behält schwaches Licht seine Leistung.</translation>
    </message>
    <message>
        <source>Followed digits</source>
        <translation>Verfolgte Ziffern</translation>
    </message>
    <message>
        <source>How many test images have their whole state followed to S₃₂, to classify its trajectory and to compare it with the clean image&apos;s.</source>
        <translation>Bei wie vielen Testbildern der ganze Zustand bis S₃₂ verfolgt wird, um seine Trajektorie zu klassifizieren und mit der des ungestörten Bildes zu vergleichen.</translation>
    </message>
    <message>
        <source>Test at T</source>
        <translation>Test bei T</translation>
    </message>
    <message>
        <source>The numbers of passes at which the frozen machine is reported. One rollout serves them all.</source>
        <translation>Die Durchgangszahlen, für die die eingefrorene Maschine ausgewertet wird. Ein Rollout genügt für alle.</translation>
    </message>
    <message>
        <source>Stored digits</source>
        <translation>Abgelegte Ziffern</translation>
    </message>
    <message>
        <source>How many test images have their frames S₀ to S₃₂ kept in the run file, at 0.2 MB for each channel.</source>
        <translation>Von wie vielen Testbildern die Frames S₀ bis S₃₂ in der Laufdatei bleiben, mit 0.2 MB je Kanal.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Fabrication</source>
        <translation>Fertigung</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>The frames go from 0 to %1.</source>
        <translation>Die Frames reichen von 0 bis %1.</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>The optical field %1</source>
        <translation>Das optische Feld %1</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>Amplitude von %1</translation>
    </message>
    <message>
        <source>Phase of %1</source>
        <translation>Phase von %1</translation>
    </message>
    <message>
        <source>The ten detector regions</source>
        <translation>Die zehn Detektorbereiche</translation>
    </message>
    <message>
        <source>Detector plane at %1</source>
        <translation>Detektorebene bei %1</translation>
    </message>
    <message>
        <source>No pass yet</source>
        <translation>Noch kein Durchgang</translation>
    </message>
    <message>
        <source>Overflow (drawn in green)</source>
        <translation>Überlauf (grün dargestellt)</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>Reads %1: wrong</source>
        <translation>Liest %1: falsch</translation>
    </message>
    <message>
        <source>The light on each detector at %1</source>
        <translation>Licht je Detektor bei %1</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>One image going round</source>
        <translation>Ein Bild im Umlauf</translation>
    </message>
    <message>
        <source>What each pass does to a small disturbance</source>
        <translation>Wirkung jedes Durchgangs auf eine kleine Störung</translation>
    </message>
    <message>
        <source>Growth of a disturbance in one pass</source>
        <translation>Wachstum einer Störung je Durchgang</translation>
    </message>
    <message>
        <source>amplitude ratio</source>
        <translation>Amplitudenfaktor</translation>
    </message>
    <message>
        <source>worst case</source>
        <translation>schlimmster Fall</translation>
    </message>
    <message>
        <source>carried from pass 1</source>
        <translation>ab Durchgang 1</translation>
    </message>
    <message>
        <source>no growth</source>
        <translation>kein Wachstum</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The distance between every two frames</source>
        <translation>Der Abstand zwischen je zwei Frames</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>Zwischen Frames</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>S₁ to S₃₂</source>
        <translation>S₁ bis S₃₂</translation>
    </message>
    <message>
        <source>S₁</source>
        <translation>S₁</translation>
    </message>
    <message>
        <source>The state&apos;s path in its first two principal components</source>
        <translation>Pfad des Zustands in den ersten zwei Hauptkomponenten</translation>
    </message>
    <message>
        <source>component 1</source>
        <translation>Komponente 1</translation>
    </message>
    <message>
        <source>component 2</source>
        <translation>Komponente 2</translation>
    </message>
    <message>
        <source>%1, %2 %3 samples</source>
        <translation>%1, %2 Proben (%3)</translation>
    </message>
    <message>
        <source>accuracy, with its 95% interval</source>
        <translation>Genauigkeit mit 95%-Intervall</translation>
    </message>
    <message>
        <source>Accuracy of the frozen machine against the number of passes</source>
        <translation>Genauigkeit der eingefrorenen Maschine über der Zahl der Durchgänge</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Norm of the state, and of its change in each pass</source>
        <translation>Norm des Zustands und seiner Änderung je Durchgang</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>mean norm</source>
        <translation>mittlere Norm</translation>
    </message>
    <message>
        <source>norm</source>
        <translation>Norm</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Confidence in right and in wrong answers</source>
        <translation>Konfidenz bei richtigen und falschen Antworten</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>mean probability</source>
        <translation>mittl. Wahrsch.</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Entropy of right and of wrong answers, and the cross-entropy</source>
        <translation>Entropie richtiger und falscher Antworten sowie Kreuzentropie</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>mean (nat)</source>
        <translation>Mittel (nat)</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>These pairs are of digits. For your own classes, see the confusion.</source>
        <translation>Dies sind Ziffernpaare. Für eigene Klassen siehe „Konfusion“.</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Telling confusable classes apart, by their two detectors alone</source>
        <translation>Trennung verwechselbarer Klassen, nur mit ihren zwei Detektoren</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Answers that each pass mends and breaks</source>
        <translation>Je Durchgang korrigierte und verfälschte Antworten</translation>
    </message>
    <message>
        <source>Changed answers</source>
        <translation>Antwortwechsel</translation>
    </message>
    <message>
        <source>wrong → right</source>
        <translation>falsch → richtig</translation>
    </message>
    <message>
        <source>right → wrong</source>
        <translation>richtig → falsch</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Errors at T = %1 (%2)</source>
        <translation>Fehler bei T = %1 (%2)</translation>
    </message>
    <message>
        <source>Errors for each class</source>
        <translation>Fehler je Klasse</translation>
    </message>
    <message>
        <source>wrong (%)</source>
        <translation>falsch (%)</translation>
    </message>
    <message>
        <source>T = %1</source>
        <translation>T = %1</translation>
    </message>
    <message>
        <source>%1 (validation)</source>
        <translation>%1 (Validierung)</translation>
    </message>
    <message>
        <source>severity of %1</source>
        <translation>Stärke: %1</translation>
    </message>
    <message>
        <source>Gain over one pass</source>
        <translation>Gewinn gegen T = 1</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Errors left</source>
        <translation>Restfehler</translation>
    </message>
    <message>
        <source>share of one pass&apos;s errors</source>
        <translation>Anteil der Fehler bei T = 1</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>Absorption</translation>
    </message>
    <message>
        <source>share of the power lost in a pass</source>
        <translation>Leistungsverlust je Durchgang (Anteil)</translation>
    </message>
    <message>
        <source>Shot noise</source>
        <translation>Schrotrauschen</translation>
    </message>
    <message>
        <source>photons in all injections</source>
        <translation>Photonen aller Einspeisungen</translation>
    </message>
    <message>
        <source>mean and range of %1 builds</source>
        <translation>Mittel und Spanne von %1 Aufbauten</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>gerundet</translation>
    </message>
    <message>
        <source>standard deviation (rad)</source>
        <translation>Standardabweichung (rad)</translation>
    </message>
    <message>
        <source>exact phases</source>
        <translation>exakte Phasen</translation>
    </message>
    <message>
        <source>Phase levels</source>
        <translation>Phasenstufen</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Accuracy against phase error and phase bits</source>
        <translation>Genauigkeit über Phasenfehler und Phasenbits</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Confusion at T = %1 (validation)</source>
        <translation>Konfusion bei T = %1 (Validierung)</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Photonic state machine</source>
        <translation>Photonischer Automat</translation>
    </message>
    <message>
        <source>photonic.copies times the depth is %1, and the limit is %2.</source>
        <translation>photonic.copies mal Tiefe ist %1; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>One image going round, and the results against T</source>
        <translation>Ein Bild im Umlauf und die Ergebnisse über T</translation>
    </message>
    <message>
        <source>Amplitude and phase of each channel</source>
        <translation>Amplitude und Phase je Kanal</translation>
    </message>
    <message>
        <source>Detector regions</source>
        <translation>Detektorbereiche</translation>
    </message>
    <message>
        <source>Light on each detector</source>
        <translation>Licht je Detektor</translation>
    </message>
    <message>
        <source>Amplitude from S₀ to S₃₂</source>
        <translation>Amplitude von S₀ bis S₃₂</translation>
    </message>
    <message>
        <source>Amplitude, phase and detectors from S₀ to S₃₂</source>
        <translation>Amplitude, Phase und Detektoren von S₀ bis S₃₂</translation>
    </message>
    <message>
        <source>What each pass does to a disturbance</source>
        <translation>Wirkung jedes Durchgangs auf eine Störung</translation>
    </message>
    <message>
        <source>Accuracy against T</source>
        <translation>Genauigkeit über T</translation>
    </message>
    <message>
        <source>State change and norm against T</source>
        <translation>Zustandsänderung und Norm über T</translation>
    </message>
    <message>
        <source>Confidence in right and wrong answers</source>
        <translation>Konfidenz richtiger und falscher Antworten</translation>
    </message>
    <message>
        <source>Entropy of right and wrong answers</source>
        <translation>Entropie richtiger und falscher Antworten</translation>
    </message>
    <message>
        <source>Confusable pairs against T</source>
        <translation>Verwechselbare Paare über T</translation>
    </message>
    <message>
        <source>Confusion after the pass on show</source>
        <translation>Konfusion nach dem gezeigten Durchgang</translation>
    </message>
    <message>
        <source>What further passes gain, against difficulty</source>
        <translation>Gewinn weiterer Durchgänge über der Schwierigkeit</translation>
    </message>
    <message>
        <source>Distance from the clean image&apos;s state</source>
        <translation>Abstand zum Zustand des ungestörten Bildes</translation>
    </message>
    <message>
        <source>Accuracy against the loss in each pass</source>
        <translation>Genauigkeit über dem Verlust je Durchgang</translation>
    </message>
    <message>
        <source>Accuracy against the photon budget</source>
        <translation>Genauigkeit über dem Photonenbudget</translation>
    </message>
    <message>
        <source>Distance between every two frames</source>
        <translation>Abstand zwischen je zwei Frames</translation>
    </message>
    <message>
        <source>The state&apos;s path in two principal components</source>
        <translation>Pfad des Zustands in zwei Hauptkomponenten</translation>
    </message>
    <message>
        <source>Examples chosen by rule</source>
        <translation>Nach Regel gewählte Beispiele</translation>
    </message>
    <message>
        <source>Gain that each slice needs</source>
        <translation>Nötige Verstärkung je Scheibe</translation>
    </message>
    <message>
        <source>The masks&apos; transmission and phase</source>
        <translation>Transmission und Phase der Masken</translation>
    </message>
    <message>
        <source>The stencils&apos; transmission and phase</source>
        <translation>Transmission und Phase der Stencils</translation>
    </message>
    <message>
        <source>The couplers&apos; transmission and phase</source>
        <translation>Transmission und Phase der Koppler</translation>
    </message>
    <message>
        <source>Accuracy, gradient norm and learning rate during training</source>
        <translation>Genauigkeit, Gradientennorm und Lernrate im Training</translation>
    </message>
    <message>
        <source>passes T</source>
        <translation>Durchgänge T</translation>
    </message>
    <message>
        <source>%1, %2 validation samples</source>
        <translation>%1, %2 Validierungsproben</translation>
    </message>
    <message>
        <source>The response&apos;s table has not been read.</source>
        <translation>Die Kennlinientabelle wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;.</source>
        <translation>Unbekannte Vorlage „%1“.</translation>
    </message>
    <message>
        <source>Unknown system &quot;%1&quot;.</source>
        <translation>Unbekanntes System „%1“.</translation>
    </message>
    <message>
        <source>The run file holds an excerpt of your data. Turn store.excerpt off to leave it out.</source>
        <translation>Die Laufdatei enthält einen Auszug Ihrer Daten. Schalten Sie store.excerpt aus, um ihn wegzulassen.</translation>
    </message>
    <message>
        <source>%1 is a study, not a single run.</source>
        <translation>%1 ist eine Studie, kein einzelner Lauf.</translation>
    </message>
    <message>
        <source>Use: reclab study &quot;%1&quot;</source>
        <translation>Verwenden Sie: reclab study &quot;%1&quot;</translation>
    </message>
    <message>
        <source>At step %1 the state lies on the router&apos;s switching boundary: a change of %2 in a score would pick another expert, so there is no Jacobian. Try the next step.</source>
        <translation>Bei Schritt %1 liegt der Zustand auf der Schaltgrenze des Routers: Eine Änderung eines Scores um %2 würde einen anderen Experten wählen, daher gibt es keine Jacobi-Matrix. Versuchen Sie den nächsten Schritt.</translation>
    </message>
    <message>
        <source>This run has only the scores and the latch, and no network to analyse.</source>
        <translation>Dieser Lauf hat nur die Scores und das Latch, aber kein Netz zum Analysieren.</translation>
    </message>
    <message>
        <source>The last rows before the test split hold no whole window.</source>
        <translation>Die letzten Zeilen vor den Testdaten enthalten kein ganzes Fenster.</translation>
    </message>
    <message>
        <source>expert %1</source>
        <translation>Experte %1</translation>
    </message>
    <message>
        <source>The regimes that the router found</source>
        <translation>Die vom Router gefundenen Regime</translation>
    </message>
    <message>
        <source>the last %1 steps before the test split</source>
        <translation>die letzten %1 Schritte vor den Testdaten</translation>
    </message>
    <message>
        <source>⚠ Collapsed: one expert does the work</source>
        <translation>⚠ Kollabiert: Ein Experte macht alles</translation>
    </message>
    <message>
        <source>The active expert at each step</source>
        <translation>Der aktive Experte je Schritt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>the active expert&apos;s match</source>
        <translation>Regime des aktiven Experten</translation>
    </message>
    <message>
        <source>Labels right: %1%; one expert alone would get %2%</source>
        <translation>Labels richtig: %1%; ein Experte allein käme auf %2%</translation>
    </message>
    <message>
        <source>router.on must be at least 0.0001 above router.off.</source>
        <translation>router.on muss mindestens 0.0001 über router.off liegen.</translation>
    </message>
    <message>
        <source>router.routing = gru needs a task, and takes no encoder.</source>
        <translation>router.routing = gru braucht eine Aufgabe und erlaubt keinen Encoder.</translation>
    </message>
    <message>
        <source>Threshold η_on</source>
        <translation>Schwelle η_on</translation>
    </message>
    <message>
        <source>Another expert takes over only when its score has reached this. It must be above router.off.</source>
        <translation>Ein anderer Experte übernimmt erst, wenn sein Score diesen Wert erreicht hat. Er muss über router.off liegen.</translation>
    </message>
    <message>
        <source>Threshold η_off</source>
        <translation>Schwelle η_off</translation>
    </message>
    <message>
        <source>The active expert gives way only when its score has fallen to this. Scores sum to one, so from 1 − η_on upward it does nothing.</source>
        <translation>Der aktive Experte weicht erst, wenn sein Score auf diesen Wert gefallen ist. Die Scores summieren sich zu eins; ab 1 − η_on ist er daher wirkungslos.</translation>
    </message>
    <message>
        <source>Fast τ_x</source>
        <translation>Schnell τ_x</translation>
    </message>
    <message>
        <source>The time in which the state x follows the active expert. No timescale may be shorter than a step.</source>
        <translation>Die Zeit, in der der Zustand x dem aktiven Experten folgt. Keine Zeitskala darf kürzer als ein Schritt sein.</translation>
    </message>
    <message>
        <source>Scores τ_h</source>
        <translation>Scores τ_h</translation>
    </message>
    <message>
        <source>The time in which the scores h follow the evidence: they leak 1/τ_h a step.</source>
        <translation>Die Zeit, in der die Scores h der Evidenz folgen: Ihre Leckrate ist 1/τ_h pro Schritt.</translation>
    </message>
    <message>
        <source>Slow τ_r</source>
        <translation>Langsam τ_r</translation>
    </message>
    <message>
        <source>The time in which the context r renews itself. Its step is router.interval, so it must be at least that.</source>
        <translation>Die Zeit, in der sich der Kontext r erneuert. Sein Schritt ist router.interval; sie muss also mindestens so lang sein.</translation>
    </message>
    <message>
        <source>Interval M</source>
        <translation>Intervall M</translation>
    </message>
    <message>
        <source>The context is updated once in so many steps.</source>
        <translation>Der Kontext wird einmal in so vielen Schritten aktualisiert.</translation>
    </message>
    <message>
        <source>Evidence β</source>
        <translation>Evidenz β</translation>
    </message>
    <message>
        <source>An expert&apos;s logit is lowered by β times its last squared error. At 0, as in the original formulation, the scores see only the context and the state. About 1/(4·noise²) suits the task; a forecast scales its typical change to 1.</source>
        <translation>Das Logit eines Experten sinkt um β mal seinen letzten quadratischen Fehler. Bei 0 sehen die Scores, wie in der Originalfassung, nur Kontext und Zustand. Etwa 1/(4·noise²) passt zur Aufgabe; eine Prognose skaliert ihre typische Änderung auf 1.</translation>
    </message>
    <message>
        <source>Switch penalty</source>
        <translation>Wechselstrafe</translation>
    </message>
    <message>
        <source>What training charges for a switch straight after another, in units of one step&apos;s loss. It falls to nothing at the target dwell time.</source>
        <translation>Was ein Wechsel direkt nach einem anderen im Training kostet, in Einheiten des Verlusts eines Schritts. Bei der Sollverweilzeit fällt die Strafe auf null.</translation>
    </message>
    <message>
        <source>Target dwell</source>
        <translation>Sollverweilzeit</translation>
    </message>
    <message>
        <source>A switch after a shorter stay than this is penalised.</source>
        <translation>Ein Wechsel nach kürzerer Verweilzeit wird bestraft.</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>Wettbewerb</translation>
    </message>
    <message>
        <source>The weight of a loss in which the experts compete for each window of ten steps, so that each takes a regime of its own. The original formulation has none.</source>
        <translation>Das Gewicht eines Verlusts, in dem die Experten um jedes Fenster von zehn Schritten konkurrieren, sodass jeder ein eigenes Regime übernimmt. Die Originalfassung hat keinen.</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>The weight of ½‖W‖² + ½‖S‖² in the loss: the experts&apos; recurrence, and the learned part of the scores. Without it, as in the original formulation, each expert learns to tell the regime by itself, and the routing drifts away from the regimes.</source>
        <translation>Das Gewicht von ½‖W‖² + ½‖S‖² im Verlust: die Rekurrenz der Experten und der gelernte Teil der Scores. Ohne diesen Term, wie in der Originalfassung, lernt jeder Experte das Regime selbst zu erkennen, und das Routing driftet von den Regimen weg.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>For so many training steps the experts only compete. Without competition there is no warm-up.</source>
        <translation>So viele Trainingsschritte lang konkurrieren die Experten nur. Ohne Wettbewerb gibt es kein Aufwärmen.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>The latch; the expert with the highest score; all experts, weighted by their scores; or one GRU in place of the whole router.</source>
        <translation>Das Latch; der Experte mit dem höchsten Score; alle Experten, nach ihren Scores gewichtet; oder eine GRU anstelle des ganzen Routers.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>How many experts there are to choose from.</source>
        <translation>Wie viele Experten zur Wahl stehen.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>With a causal transformer block in front, the experts are heads on its output and have no recurrence of their own.</source>
        <translation>Mit einem vorgeschalteten kausalen Transformer-Block sind die Experten Köpfe auf dessen Ausgabe und haben keine eigene Rekurrenz.</translation>
    </message>
    <message>
        <source>Quantile for L_h</source>
        <translation>Quantil für L_h</translation>
    </message>
    <message>
        <source>L_h is this quantile of the scores&apos; changes in one step, times the safety factor. At 1 it is their maximum, and only then is Δη/L_h certain to be a bound.</source>
        <translation>L_h ist dieses Quantil der Score-Änderungen pro Schritt, mal dem Sicherheitsfaktor. Bei 1 ist es ihr Maximum, und nur dann ist Δη/L_h sicher eine Schranke.</translation>
    </message>
    <message>
        <source>Safety for L_h</source>
        <translation>Faktor für L_h</translation>
    </message>
    <message>
        <source>The factor on that quantile.</source>
        <translation>Der Sicherheitsfaktor für dieses Quantil.</translation>
    </message>
    <message>
        <source>Predict a noisy rotation whose rate switches among four hidden regimes, or forecast a series. With none, the scores and the latch are given noisy evidence, and nothing is trained.</source>
        <translation>Eine verrauschte Rotation vorhersagen, deren Rate zwischen vier verborgenen Regimen wechselt, oder eine Zeitreihe prognostizieren. Mit none erhalten Scores und Latch verrauschte Evidenz, und nichts wird trainiert.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The deviation of the noise in each coordinate and step. It drives the rotation, so the whole signal grows with it. With no task, it scales the noise on the evidence.</source>
        <translation>Die Standardabweichung des Rauschens je Koordinate und Schritt. Es treibt die Rotation an, daher wächst das ganze Signal mit ihm. Ohne Aufgabe skaliert sie das Rauschen der Evidenz.</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Dwell bound</source>
        <translation>Verweilschranke</translation>
    </message>
    <message>
        <source>The evidence, before the leak</source>
        <translation>Die Evidenz, vor dem Leck</translation>
    </message>
    <message>
        <source>for expert 1</source>
        <translation>für Experte 1</translation>
    </message>
    <message>
        <source>Scaled squared error %1 in this window</source>
        <translation>Skalierter quadr. Fehler %1 in diesem Fenster</translation>
    </message>
    <message>
        <source>Squared error %1; the filter&apos;s is %2</source>
        <translation>Quadr. Fehler %1; der des Filters ist %2</translation>
    </message>
    <message>
        <source>scaled change</source>
        <translation>skal. Änderung</translation>
    </message>
    <message>
        <source>next u₁</source>
        <translation>nächstes u₁</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Signal and prediction</source>
        <translation>Signal und Vorhersage</translation>
    </message>
    <message>
        <source>score h</source>
        <translation>Score h</translation>
    </message>
    <message>
        <source>Scores; this routing has no thresholds</source>
        <translation>Scores; dieses Routing hat keine Schwellen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>Scores, and the band from η_off = %1 to η_on = %2</source>
        <translation>Scores und das Band von η_off = %1 bis η_on = %2</translation>
    </message>
    <message>
        <source>Scores and the hysteresis band</source>
        <translation>Scores und Hystereseband</translation>
    </message>
    <message>
        <source>regime</source>
        <translation>Regime</translation>
    </message>
    <message>
        <source>no latch</source>
        <translation>ohne Latch</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>active</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>Switches: %1</source>
        <translation>Wechsel: %1</translation>
    </message>
    <message>
        <source>Switches: %1 (%3 without the latch, %2 true)</source>
        <translation>Wechsel: %1 (%3 ohne Latch, %2 wahre)</translation>
    </message>
    <message>
        <source>Switches: %1 (%2 true)</source>
        <translation>Wechsel: %1 (%2 wahre)</translation>
    </message>
    <message>
        <source>Active expert against true regime</source>
        <translation>Aktiver Experte und wahres Regime</translation>
    </message>
    <message>
        <source>A GRU has no experts, and makes no choice.</source>
        <translation>Eine GRU hat keine Experten und trifft keine Wahl.</translation>
    </message>
    <message>
        <source>%1 · use and dwell over %2 samples</source>
        <translation>%1 · Nutzung und Verweilzeit über %2 Proben</translation>
    </message>
    <message>
        <source>GRU:  h′ = z·h + (1 − z)·tanh(u + r·Wh)</source>
        <translation>GRU:  h′ = z·h + (1 − z)·tanh(u + r·Wh)</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>softmax(S[r, x] − %1·e)</source>
        <translation>softmax(S[r, x] − %1·e)</translation>
    </message>
    <message>
        <source>softmax(S[r, x])</source>
        <translation>softmax(S[r, x])</translation>
    </message>
    <message>
        <source>a → b if h_b ≥ %1 and h_a ≤ %2</source>
        <translation>a → b, wenn h_b ≥ %1 und h_a ≤ %2</translation>
    </message>
    <message>
        <source>the highest score is active</source>
        <translation>der höchste Score ist aktiv</translation>
    </message>
    <message>
        <source>the scores weight the experts</source>
        <translation>die Scores gewichten die Experten</translation>
    </message>
    <message>
        <source>%1·ḣ = %2 − h;  %3</source>
        <translation>%1·ḣ = %2 − h;  %3</translation>
    </message>
    <message>
        <source>The router collapsed: one expert does the work.</source>
        <translation>Der Router ist kollabiert: Ein Experte macht die ganze Arbeit.</translation>
    </message>
    <message>
        <source>Experts that are almost never active: %1.</source>
        <translation>Fast nie aktive Experten: %1.</translation>
    </message>
    <message>
        <source>The timescales are not in the order τ_x &lt; τ_h &lt; τ_r.</source>
        <translation>Die Zeitskalen haben nicht die Reihenfolge τ_x &lt; τ_h &lt; τ_r.</translation>
    </message>
    <message>
        <source>η_off does nothing above 1 − η_on, since scores sum to one.</source>
        <translation>η_off ist über 1 − η_on wirkungslos, da sich die Scores zu eins summieren.</translation>
    </message>
    <message>
        <source>η_on does nothing below (1 − η_off)/(experts − 1): a rival is always that high.</source>
        <translation>η_on ist unter (1 − η_off)/(Experten − 1) wirkungslos: Ein Rivale liegt immer so hoch.</translation>
    </message>
    <message>
        <source>Δη/L_h is about %1 steps, which bounds nothing.</source>
        <translation>Δη/L_h beträgt etwa %1 Schritte und beschränkt damit nichts.</translation>
    </message>
    <message>
        <source>% in a step</source>
        <translation>% pro Schritt</translation>
    </message>
    <message>
        <source>to regime</source>
        <translation>zu Regime</translation>
    </message>
    <message>
        <source>from regime</source>
        <translation>von Regime</translation>
    </message>
    <message>
        <source>The hysteresis loop</source>
        <translation>Die Hystereseschleife</translation>
    </message>
    <message>
        <source>two experts, with the evidence swept up and then down · %1</source>
        <translation>zwei Experten, Evidenz erst auf-, dann absteigend · %1</translation>
    </message>
    <message>
        <source>Loop of two experts: the stricter threshold decides</source>
        <translation>Schleife zweier Experten: Die strengere Schwelle zählt</translation>
    </message>
    <message>
        <source>evidence for expert 1</source>
        <translation>Evidenz für Experte 1</translation>
    </message>
    <message>
        <source>active expert</source>
        <translation>aktiver Experte</translation>
    </message>
    <message>
        <source>swept in %1 steps</source>
        <translation>in %1 Schritten</translation>
    </message>
    <message>
        <source>slowly</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>Dwell times against their bounds</source>
        <translation>Verweilzeiten und ihre Schranken</translation>
    </message>
    <message>
        <source>No dwell time: it never switched twice</source>
        <translation>Keine Verweilzeit: nie zweimal gewechselt</translation>
    </message>
    <message>
        <source>dwell time (steps)</source>
        <translation>Verweilzeit (Schritte)</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>%1 stays</source>
        <translation>%1 Aufenthalte</translation>
    </message>
    <message>
        <source>Shortest stay: %1; without hysteresis there is no bound</source>
        <translation>Kürzeste Verweilzeit: %1; ohne Hysterese keine Schranke</translation>
    </message>
    <message>
        <source>Δη/L_h = %1</source>
        <translation>Δη/L_h = %1</translation>
    </message>
    <message>
        <source>leak: %1</source>
        <translation>Leck: %1</translation>
    </message>
    <message>
        <source>Shortest stay: %1; bounds under a step say nothing</source>
        <translation>Kürzeste Verweilzeit: %1; Schranken unter 1 sagen nichts</translation>
    </message>
    <message>
        <source>Shortest stay: %1; under a bound: %2</source>
        <translation>Kürzeste Verweilzeit: %1; unter Schranke: %2</translation>
    </message>
    <message>
        <source>Learned transition probabilities</source>
        <translation>Gelernte Übergangswahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>The router&apos;s transitions</source>
        <translation>Übergänge des Routers</translation>
    </message>
    <message>
        <source>Learned and true transition probabilities</source>
        <translation>Gelernte und wahre Übergangswahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>The true ones</source>
        <translation>Die wahren</translation>
    </message>
    <message>
        <source>router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Δη about %1</source>
        <translation>Δη um %1</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>lag (steps)</source>
        <translation>Verzug (Schritte)</translation>
    </message>
    <message>
        <source>Switches, error and lag against Δη, with the weights held</source>
        <translation>Wechsel, Fehler und Verzug über Δη, bei festen Gewichten</translation>
    </message>
    <message>
        <source>What a wider band buys</source>
        <translation>Nutzen eines breiteren Bands</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>Fehler dabei</translation>
    </message>
    <message>
        <source>Its lag</source>
        <translation>Verzug dabei</translation>
    </message>
    <message>
        <source>expert → regime</source>
        <translation>Experte → Regime</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>active (%)</source>
        <translation>aktiv (%)</translation>
    </message>
    <message>
        <source>There are no labels to match</source>
        <translation>Keine Labels zum Zuordnen</translation>
    </message>
    <message>
        <source>⚠ Idle experts: %2; regimes right: %1%</source>
        <translation>⚠ Untätige Experten: %2; Regime richtig: %1%</translation>
    </message>
    <message>
        <source>Regimes right: %1%</source>
        <translation>Regime richtig: %1%</translation>
    </message>
    <message>
        <source>Use of each expert</source>
        <translation>Nutzung je Experte</translation>
    </message>
    <message>
        <source>the four-regime task</source>
        <translation>Vier-Regime-Aufgabe</translation>
    </message>
    <message>
        <source>noisy evidence</source>
        <translation>verrauschte Evidenz</translation>
    </message>
    <message>
        <source>Hysteretic router</source>
        <translation>Hysterese-Router</translation>
    </message>
    <message>
        <source>The main results, under the router&apos;s rule</source>
        <translation>Die Hauptergebnisse, unter der Regel des Routers</translation>
    </message>
    <message>
        <source>Switches, error and lag against Δη</source>
        <translation>Wechsel, Fehler und Verzug über Δη</translation>
    </message>
    <message>
        <source>The regimes found in a series</source>
        <translation>In einer Zeitreihe gefundene Regime</translation>
    </message>
    <message>
        <source>A rollout would take %1 MB on each thread, and the limit is %2 MB. Lower one of %3.</source>
        <translation>Ein Rollout bräuchte %1 MB je Thread; die Grenze ist %2 MB. Verringern Sie einen dieser Werte: %3.</translation>
    </message>
    <message>
        <source>Van der Pol pairs, or a baseline in their place: a tanh RNN, an orthogonal RNN, a GRU or a diagonal linear state-space layer. The oscillator&apos;s settings do nothing to a baseline.</source>
        <translation>Van-der-Pol-Paare oder stattdessen ein Referenzmodell: ein tanh-RNN, ein orthogonales RNN, eine GRU oder eine diagonale lineare Zustandsraumschicht. Die Einstellungen des Oszillators wirken nicht auf ein Referenzmodell.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>State variables in each layer. A pair is two, so an odd width is rounded up.</source>
        <translation>Zustandsvariablen je Schicht. Ein Paar sind zwei; eine ungerade Breite wird daher aufgerundet.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Recurrent layers, with a dense ReLU mix between each and the next.</source>
        <translation>Rekurrente Schichten, jeweils mit einer dichten ReLU-Mischung dazwischen.</translation>
    </message>
    <message>
        <source>ReLU units in front of the first layer. At 0 the input drives it linearly.</source>
        <translation>ReLU-Einheiten vor der ersten Schicht. Bei 0 treibt die Eingabe sie linear an.</translation>
    </message>
    <message>
        <source>Readout</source>
        <translation>Auslese</translation>
    </message>
    <message>
        <source>ReLU units after the last layer. At 0 the output is linear in its state.</source>
        <translation>ReLU-Einheiten nach der letzten Schicht. Bei 0 ist die Ausgabe linear in deren Zustand.</translation>
    </message>
    <message>
        <source>vanilla RNN</source>
        <translation>Standard-RNN</translation>
    </message>
    <message>
        <source>orthogonal RNN</source>
        <translation>orthogonales RNN</translation>
    </message>
    <message>
        <source>GRU</source>
        <translation>GRU</translation>
    </message>
    <message>
        <source>state-space layer</source>
        <translation>Zustandsraumschicht</translation>
    </message>
    <message>
        <source>The sequence has no step %1.</source>
        <translation>Die Sequenz hat keinen Schritt %1.</translation>
    </message>
    <message>
        <source>Point %1 of the clock, &quot;%2&quot;, is not of the form 4:2.5 or 4:2.5 reset.</source>
        <translation>Punkt %1 der Uhr, „%2“, hat nicht die Form 4:2.5 oder 4:2.5 reset.</translation>
    </message>
    <message>
        <source>Point %1 of the clock, &quot;%2&quot;, must have two finite numbers of at most %3.</source>
        <translation>Punkt %1 der Uhr, „%2“, muss zwei endliche Zahlen von höchstens %3 haben.</translation>
    </message>
    <message>
        <source>A clock may have at most %1 points.</source>
        <translation>Eine Uhr darf höchstens %1 Punkte haben.</translation>
    </message>
    <message>
        <source>A clock must begin at 0:0.</source>
        <translation>Eine Uhr muss bei 0:0 beginnen.</translation>
    </message>
    <message>
        <source>The clock goes back in time at point %1, from %2 to %3.</source>
        <translation>Die Uhr geht bei Punkt %1 in der Zeit zurück, von %2 auf %3.</translation>
    </message>
    <message>
        <source>The clock decreases at point %1, from %2 to %3.</source>
        <translation>Die Uhr fällt bei Punkt %1, von %2 auf %3.</translation>
    </message>
    <message>
        <source>A clock needs a point after t = 0, as in 0:0, 10:5.</source>
        <translation>Eine Uhr braucht einen Punkt nach t = 0, wie in 0:0, 10:5.</translation>
    </message>
    <message>
        <source>The clock never moves, so there is no step to analyse.</source>
        <translation>Die Uhr bewegt sich nie, daher gibt es keinen Schritt zu analysieren.</translation>
    </message>
    <message>
        <source>The solve of step %1 did not converge or was singular, so the step has no Jacobian.</source>
        <translation>Der Löser ist in Schritt %1 nicht konvergiert oder das System war singulär; der Schritt hat daher keine Jacobi-Matrix.</translation>
    </message>
    <message>
        <source>A solve did not converge, so there is no gradient to check. Try more iterations, or Newton.</source>
        <translation>Ein Löseraufruf ist nicht konvergiert, daher gibt es keinen Gradienten zu prüfen. Versuchen Sie mehr Iterationen oder Newton.</translation>
    </message>
    <message>
        <source>differences</source>
        <translation>Differenzen</translation>
    </message>
    <message>
        <source>autograd</source>
        <translation>Autograd</translation>
    </message>
    <message>
        <source>fused floats</source>
        <translation>Fused Floats</translation>
    </message>
    <message>
        <source>the adjoint against</source>
        <translation>Adjungierte gegen</translation>
    </message>
    <message>
        <source>relative error</source>
        <translation>relativer Fehler</translation>
    </message>
    <message>
        <source>10⁻⁶</source>
        <translation>10⁻⁶</translation>
    </message>
    <message>
        <source>Exact to %1; training&apos;s floats are %2 off</source>
        <translation>Exakt bis %1; Trainings-Floats weichen um %2 ab</translation>
    </message>
    <message>
        <source>⚠ Not exact: %1 off; training&apos;s floats are %2 off</source>
        <translation>⚠ Nicht exakt: Abweichung %1; Trainings-Floats %2</translation>
    </message>
    <message>
        <source>The adjoint against finite differences and autograd</source>
        <translation>Adjungierte gegen finite Differenzen und Autograd</translation>
    </message>
    <message>
        <source>Transitions: Euler takes %1 times the layer&apos;s</source>
        <translation>Übergänge: Euler braucht %1-mal so viele</translation>
    </message>
    <message>
        <source>Time there and back: %1 times</source>
        <translation>Zeit hin und zurück: %1-fach</translation>
    </message>
    <message>
        <source>Peak memory: %1 times</source>
        <translation>Spitzenspeicher: %1-fach</translation>
    </message>
    <message>
        <source>per sequence</source>
        <translation>pro Sequenz</translation>
    </message>
    <message>
        <source>ms a sequence</source>
        <translation>ms pro Sequenz</translation>
    </message>
    <message>
        <source>kB a sequence</source>
        <translation>kB pro Sequenz</translation>
    </message>
    <message>
        <source>Transitions, time and memory beside each baseline, which follows wall time and not the clock</source>
        <translation>Übergänge, Zeit und Speicher neben den Referenzmodellen, die der Realzeit statt der Uhr folgen</translation>
    </message>
    <message>
        <source>method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>At step %1, %2% of the sequences had a solve that did not converge or was singular, so training stopped before it. Raise stieltjes.iterations, let Newton solve or rescue, or try another stieltjes.damping: too much is slow, and too little may diverge.</source>
        <translation>Bei Schritt %1 hatten %2% der Sequenzen einen Löseraufruf, der nicht konvergierte oder singulär war; das Training wurde daher davor gestoppt. Erhöhen Sie stieltjes.iterations, lassen Sie Newton lösen oder einspringen, oder versuchen Sie ein anderes stieltjes.damping: Zu viel ist langsam, zu wenig kann divergieren.</translation>
    </message>
    <message>
        <source>Damped fixed-point sweeps, which are cheap, or Newton&apos;s method with a line search, which also copes with a large δ but factorises a matrix in every iteration.</source>
        <translation>Gedämpfte Fixpunkt-Sweeps, die billig sind, oder das Newton-Verfahren mit Liniensuche, das auch ein großes δ bewältigt, aber in jeder Iteration eine Matrix zerlegt.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>A solve has converged when the root mean square of its residual, divided by 1 + δk, is at most this, or less in proportion where δk is under 0.5. The adjoint&apos;s solve is held to it as a relative change.</source>
        <translation>Der Löser ist konvergiert, wenn das quadratische Mittel seines Residuums, geteilt durch 1 + δk, höchstens diesen Wert hat, oder anteilig weniger, wo δk unter 0.5 liegt. Für die Adjungierte gilt er als relative Änderung.</translation>
    </message>
    <message>
        <source>The share of the old iterate that a sweep or a Newton step keeps.</source>
        <translation>Der Anteil der alten Iterierten, den ein Sweep oder ein Newton-Schritt behält.</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>Max. Iterationen</translation>
    </message>
    <message>
        <source>A solve that has not converged after so many iterations has failed. Its sequence is counted, and left out of the gradient.</source>
        <translation>Ein Löseraufruf, der nach so vielen Iterationen nicht konvergiert ist, gilt als gescheitert. Seine Sequenz wird gezählt und im Gradienten ausgelassen.</translation>
    </message>
    <message>
        <source>Least sweeps</source>
        <translation>Min. Sweeps</translation>
    </message>
    <message>
        <source>Sweeps go on for so long even when they have converged, which fixes the work in a benchmark.</source>
        <translation>So viele Sweeps laufen auch nach der Konvergenz; das legt in einem Benchmark den Aufwand fest.</translation>
    </message>
    <message>
        <source>Newton rescues</source>
        <translation>Newton springt ein</translation>
    </message>
    <message>
        <source>Whether Newton&apos;s method takes over where sweeps have not converged.</source>
        <translation>Ob das Newton-Verfahren übernimmt, wo Sweeps nicht konvergiert sind.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>The Stieltjes layer, or a baseline on wall time: explicit Euler on tiny steps, an adaptive Runge–Kutta method, Euler with each jump smoothed over one interval, or a GRU, which is the jump map without a flow.</source>
        <translation>Die Stieltjes-Schicht oder ein Referenzmodell in Realzeit: explizites Euler-Verfahren mit winzigen Schritten, ein adaptives Runge–Kutta-Verfahren, Euler mit über je ein Intervall geglätteten Sprüngen oder eine GRU, also die Sprungabbildung ohne Fluss.</translation>
    </message>
    <message>
        <source>Jump map</source>
        <translation>Sprungabbildung</translation>
    </message>
    <message>
        <source>Whether a gated map acts on the state at each event and reset. Without it a reset only clears the state.</source>
        <translation>Ob bei jedem Ereignis und Reset eine Abbildung mit Gates auf den Zustand wirkt. Ohne sie löscht ein Reset nur den Zustand.</translation>
    </message>
    <message>
        <source>Sees the wait</source>
        <translation>Sieht Wartezeit</translation>
    </message>
    <message>
        <source>Whether the time since the last event is an input. While the clock is flat, the layer has no other way to know it.</source>
        <translation>Ob die Zeit seit dem letzten Ereignis eine Eingabe ist. Solange die Uhr steht, kann die Schicht sie nicht anders erfahren.</translation>
    </message>
    <message>
        <source>Euler substeps</source>
        <translation>Euler-Teilschritte</translation>
    </message>
    <message>
        <source>Euler&apos;s steps in each interval of wall time. Below 1 a step spans several intervals, but it never passes an event.</source>
        <translation>Euler-Schritte je Intervall der Realzeit. Unter 1 überspannt ein Schritt mehrere Intervalle, aber nie ein Ereignis.</translation>
    </message>
    <message>
        <source>Shortest step</source>
        <translation>Kleinster Schritt</translation>
    </message>
    <message>
        <source>Euler takes fewer substeps where they would be shorter than about this, in wall time. The stream&apos;s mean wait is 1.</source>
        <translation>Euler nimmt weniger Teilschritte, wo sie in Realzeit kürzer als etwa dieser Wert wären. Die mittlere Wartezeit des Stroms ist 1.</translation>
    </message>
    <message>
        <source>Adaptive error</source>
        <translation>Adaptiver Fehler</translation>
    </message>
    <message>
        <source>The adaptive method takes a step again when the root mean square of its estimated error is above this.</source>
        <translation>Das adaptive Verfahren wiederholt einen Schritt, wenn das quadratische Mittel seines geschätzten Fehlers über diesem Wert liegt.</translation>
    </message>
    <message>
        <source>Tell the order and timing of two events in a stream; classify an image from the changes of its thresholded pixels, or from all pixels one by one; forecast a series; or, with none, watch an untrained layer under task.clock.</source>
        <translation>Reihenfolge und Timing zweier Ereignisse in einem Strom erkennen; ein Bild anhand der Wechsel seiner binarisierten Pixel oder Pixel für Pixel klassifizieren; eine Zeitreihe prognostizieren; oder mit none eine untrainierte Schicht unter task.clock beobachten.</translation>
    </message>
    <message>
        <source>The events in one sequence of the stream.</source>
        <translation>Die Ereignisse in einer Sequenz des Stroms.</translation>
    </message>
    <message>
        <source>Inactive share</source>
        <translation>Inaktiver Anteil</translation>
    </message>
    <message>
        <source>The share of the stream&apos;s intervals that have no event. Raising it puts more intervals around the same events.</source>
        <translation>Der Anteil der Intervalle des Stroms ohne Ereignis. Ein höherer Wert legt mehr Intervalle um dieselben Ereignisse.</translation>
    </message>
    <message>
        <source>Clock g(t)</source>
        <translation>Uhr g(t)</translation>
    </message>
    <message>
        <source>With no task, the clock as points t:g from 0:0 on, joined by straight lines. Two points at one time are a jump, and the word reset after a point clears the state there. Neither t nor g may decrease.</source>
        <translation>Ohne Aufgabe die Uhr als Punkte t:g ab 0:0, durch Geraden verbunden. Zwei Punkte zur selben Zeit sind ein Sprung, und das Wort reset nach einem Punkt löscht dort den Zustand. Weder t noch g darf fallen.</translation>
    </message>
    <message>
        <source>wall time t</source>
        <translation>Realzeit t</translation>
    </message>
    <message>
        <source>clock g(t)</source>
        <translation>Uhr g(t)</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>The clock stands still between its jumps</source>
        <translation>Die Uhr steht zwischen ihren Sprüngen</translation>
    </message>
    <message>
        <source>The clock stands still for %1% of the time</source>
        <translation>Die Uhr steht %1% der Zeit</translation>
    </message>
    <message>
        <source>The clock g(t)</source>
        <translation>Die Uhr g(t)</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Events: %1, in %2 intervals</source>
        <translation>Ereignisse: %1, in %2 Intervallen</translation>
    </message>
    <message>
        <source>Events and inputs</source>
        <translation>Ereignisse und Eingaben</translation>
    </message>
    <message>
        <source>The state against wall time</source>
        <translation>Zustand über der Realzeit</translation>
    </message>
    <message>
        <source>The state against wall time, at the ends of its flows</source>
        <translation>Zustand über der Realzeit, an den Enden seiner Flüsse</translation>
    </message>
    <message>
        <source>z, four units</source>
        <translation>z, vier Einheiten</translation>
    </message>
    <message>
        <source>The state against effective time</source>
        <translation>Zustand über der effektiven Zeit</translation>
    </message>
    <message>
        <source>effective time g</source>
        <translation>effektive Zeit g</translation>
    </message>
    <message>
        <source>Only the Stieltjes layer solves anything. This run is a baseline.</source>
        <translation>Nur die Stieltjes-Schicht löst Gleichungen. Dieser Lauf ist ein Referenzmodell.</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>cond(I − δJ)</source>
        <translation>cond(I − δJ)</translation>
    </message>
    <message>
        <source>rescued by Newton</source>
        <translation>von Newton gerettet</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Residual, iterations and conditioning at each step</source>
        <translation>Residuum, Iterationen und Kondition je Schritt</translation>
    </message>
    <message>
        <source>⚠ Solves that did not converge: %1</source>
        <translation>⚠ Nicht konvergierte Löseraufrufe: %1</translation>
    </message>
    <message>
        <source>Every solve converged</source>
        <translation>Löser stets konvergiert</translation>
    </message>
    <message>
        <source>Iterations in each step</source>
        <translation>Iterationen je Schritt</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>Kondition</translation>
    </message>
    <message>
        <source>There is no task, and so nothing to predict.</source>
        <translation>Es gibt keine Aufgabe und daher nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>At step %1 the clock goes on by %2 in a time of %3. Both must be finite and not negative.</source>
        <translation>Bei Schritt %1 rückt die Uhr in der Zeit %3 um %2 vor. Beides muss endlich und nicht negativ sein.</translation>
    </message>
    <message>
        <source>Stieltjes</source>
        <translation>Stieltjes</translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation>adaptiv</translation>
    </message>
    <message>
        <source>windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>stieltjes.method = %1 needs the jump map, and stieltjes.jumps is false.</source>
        <translation>stieltjes.method = %1 braucht die Sprungabbildung, stieltjes.jumps ist aber false.</translation>
    </message>
    <message>
        <source>k·(tanh(Wz + Ux) − z)</source>
        <translation>k·(tanh(Wz + Ux) − z)</translation>
    </message>
    <message>
        <source>z′ = z + δ·k·(tanh(Wz′ + Ux) − z′);  %1 to %2</source>
        <translation>z′ = z + δ·k·(tanh(Wz′ + Ux) − z′);  %1 bis %2</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>sweeps</source>
        <translation>Sweeps</translation>
    </message>
    <message>
        <source>ż = %1;  Euler, %2 steps an interval</source>
        <translation>ż = %1;  Euler, %2 Schritte je Intervall</translation>
    </message>
    <message>
        <source>ż = %1;  Runge–Kutta 3(2) to %2</source>
        <translation>ż = %1;  Runge–Kutta 3(2) bis %2</translation>
    </message>
    <message>
        <source>ż = %1 + w(t)·(Φ(z, x) − z);  %2 steps</source>
        <translation>ż = %1 + w(t)·(Φ(z, x) − z);  %2 Schritte</translation>
    </message>
    <message>
        <source>GRU:  z⁺ = Φ(z⁻, x) at each event</source>
        <translation>GRU:  z⁺ = Φ(z⁻, x) bei jedem Ereignis</translation>
    </message>
    <message>
        <source>Training steps that left out a sequence whose solve failed: %1.</source>
        <translation>Trainingsschritte, die eine Sequenz mit gescheitertem Löseraufruf ausließen: %1.</translation>
    </message>
    <message>
        <source>%1% of the tested sequences had a solve that failed.</source>
        <translation>%1% der getesteten Sequenzen hatten einen gescheiterten Löseraufruf.</translation>
    </message>
    <message>
        <source>%1% inactive</source>
        <translation>%1% inaktiv</translation>
    </message>
    <message>
        <source>Stieltjes layer</source>
        <translation>Stieltjes-Schicht</translation>
    </message>
    <message>
        <source>The main results, under the layer&apos;s equation</source>
        <translation>Die Hauptergebnisse, unter der Gleichung der Schicht</translation>
    </message>
    <message>
        <source>Transitions, time and memory beside each baseline</source>
        <translation>Übergänge, Zeit und Speicher neben den Referenzmodellen</translation>
    </message>
    <message>
        <source>the event stream</source>
        <translation>Ereignisstrom</translation>
    </message>
    <message>
        <source>event-coded %1</source>
        <translation>%1 ereigniscodiert</translation>
    </message>
    <message>
        <source>a wave under the clock</source>
        <translation>Welle unter der Uhr</translation>
    </message>
    <message>
        <source>it holds no dataset of plain numbers.</source>
        <translation>Die Datei enthält kein Dataset aus einfachen Zahlen.</translation>
    </message>
    <message>
        <source>set data.dataset to one of its datasets, or to a group of equally long ones: %1.</source>
        <translation>Setzen Sie data.dataset auf eines der Datasets oder auf eine Gruppe gleich langer Datasets: %1.</translation>
    </message>
    <message>
        <source>%1 has the shape [%2]. It must be [time], [time, channel] or [trial, time, channel], with 1 to %3 channels.</source>
        <translation>%1 hat die Form [%2]. Nötig ist [Zeit], [Zeit, Kanal] oder [Versuch, Zeit, Kanal], mit 1 bis %3 Kanälen.</translation>
    </message>
    <message>
        <source>%1 holds more numbers than the limit of %2.</source>
        <translation>%1 enthält mehr Zahlen als die erlaubten %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>HDF5 reports: %1.</source>
        <translation>HDF5 meldet: %1.</translation>
    </message>
    <message>
        <source>it is not an HDF5 file.</source>
        <translation>Es ist keine HDF5-Datei.</translation>
    </message>
    <message>
        <source>%1 has external or virtual storage.</source>
        <translation>%1 hat externen oder virtuellen Speicher.</translation>
    </message>
    <message>
        <source>%1 needs filter %2, which is not built into HDF5.</source>
        <translation>%1 braucht den Filter %2, der nicht in HDF5 eingebaut ist.</translation>
    </message>
    <message>
        <source>%1 is in more chunks than the limit of %2.</source>
        <translation>%1 hat mehr Chunks als die erlaubten %2.</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; of %2 has the wrong type or shape.</source>
        <translation>Das Attribut „%1“ von %2 hat den falschen Typ oder die falsche Form.</translation>
    </message>
    <message>
        <source>%1 has no attribute &quot;%2&quot;.</source>
        <translation>%1 hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>%1 holds more text than the limit of %2 bytes.</source>
        <translation>%1 enthält mehr Text als die erlaubten %2 Bytes.</translation>
    </message>
    <message>
        <source>its groups form a cycle or nest more than %1 deep, at %2.</source>
        <translation>Die Gruppen bilden bei %2 einen Zyklus oder sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>%1 is a soft or external link.</source>
        <translation>%1 ist ein symbolischer oder externer Link.</translation>
    </message>
    <message>
        <source>it holds more groups and datasets than the limit of %1.</source>
        <translation>Die Datei enthält mehr Gruppen und Datasets als die erlaubten %1.</translation>
    </message>
    <message>
        <source>the shape of %1 takes it over the limit of %2 bytes.</source>
        <translation>Mit der Form von %1 wird die Grenze von %2 Bytes überschritten.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a dataset.</source>
        <translation>%1 ist kein Dataset.</translation>
    </message>
    <message>
        <source>%1 must be one string of variable length.</source>
        <translation>%1 muss eine einzelne Zeichenkette variabler Länge sein.</translation>
    </message>
    <message>
        <source>%1 must be a table with the fields step, key and value.</source>
        <translation>%1 muss eine Tabelle mit den Feldern step, key und value sein.</translation>
    </message>
    <message>
        <source>%1 has more rows than the limit of %2.</source>
        <translation>%1 hat mehr Zeilen als die erlaubten %2.</translation>
    </message>
    <message>
        <source>%1 has the wrong type: arrays hold float32, float64, int32 or complex64.</source>
        <translation>%1 hat den falschen Typ: Arrays enthalten float32, float64, int32 oder complex64.</translation>
    </message>
    <message>
        <source>The values or the axes of %1 do not fit its shape.</source>
        <translation>Die Werte oder Achsen von %1 passen nicht zur Form.</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 does not fit the run&apos;s settings.</source>
        <translation>Der Checkpoint bei Schritt %1 passt nicht zu den Einstellungen des Laufs.</translation>
    </message>
    <message>
        <source>A run file has no place for the array %1.</source>
        <translation>Eine Laufdatei hat keinen Platz für das Array %1.</translation>
    </message>
    <message>
        <source>it is an HDF5 file, but not a Recurrence Lab run.</source>
        <translation>Es ist eine HDF5-Datei, aber kein Lauf von Recurrence Lab.</translation>
    </message>
    <message>
        <source>its format version is %1, and this program reads up to %2. Use a newer Recurrence Lab.</source>
        <translation>Die Formatversion ist %1, dieses Programm liest bis %2. Verwenden Sie ein neueres Recurrence Lab.</translation>
    </message>
    <message>
        <source>there is no format version %1.</source>
        <translation>Es gibt keine Formatversion %1.</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; must be from 0 to %2, not %3.</source>
        <translation>Das Attribut „%1“ muss zwischen 0 und %2 liegen, nicht bei %3.</translation>
    </message>
    <message>
        <source>its status &quot;%1&quot; is unknown.</source>
        <translation>Der Status „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 cannot change during a run.</source>
        <translation>%1 lässt sich während eines Laufs nicht ändern.</translation>
    </message>
    <message>
        <source>Its step must be from %1 to %2, not %3.</source>
        <translation>Der Schritt muss zwischen %1 und %2 liegen, nicht bei %3.</translation>
    </message>
    <message>
        <source>/journal, edit %1: %2</source>
        <translation>/journal, Änderung %1: %2</translation>
    </message>
    <message>
        <source>%1 has the shape %2, not %3.</source>
        <translation>%1 hat die Form %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong type: it must hold %2.</source>
        <translation>%1 hat den falschen Typ: Nötig ist %2.</translation>
    </message>
    <message>
        <source>%1/parameters holds a weight that is not finite.</source>
        <translation>%1/parameters enthält ein nicht endliches Gewicht.</translation>
    </message>
    <message>
        <source>/checkpoints/%1 must be named by a step from 0 to %2.</source>
        <translation>/checkpoints/%1 muss nach einem Schritt von 0 bis %2 benannt sein.</translation>
    </message>
    <message>
        <source>/evaluation/config describes another model than /config.</source>
        <translation>/evaluation/config beschreibt ein anderes Modell als /config.</translation>
    </message>
    <message>
        <source>Cannot load %1: %2</source>
        <translation>%1 lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>Cannot load %1: it is truncated or damaged. %2</source>
        <translation>%1 lässt sich nicht laden: Die Datei ist unvollständig oder beschädigt. %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>%1 is not a study&apos;s folder: it has no %2.</source>
        <translation>%1 ist kein Studienordner: %2 fehlt.</translation>
    </message>
    <message>
        <source>A study&apos;s folder needs a name.</source>
        <translation>Ein Studienordner braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 holds %2, a study of another system. Choose another folder.</source>
        <translation>%1 enthält %2, eine Studie eines anderen Systems. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds other files and no study. Choose a new or empty folder.</source>
        <translation>%1 enthält andere Dateien und keine Studie. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>Cannot keep a study in %1: %2.</source>
        <translation>In %1 lässt sich keine Studie ablegen: %2.</translation>
    </message>
    <message>
        <source>A study is already running in %1. Wait for it, or stop it.</source>
        <translation>In %1 läuft bereits eine Studie. Warten Sie auf sie oder stoppen Sie sie.</translation>
    </message>
    <message>
        <source>A file was not reused. %1</source>
        <translation>Eine Datei wurde nicht wiederverwendet. %1</translation>
    </message>
    <message>
        <source>%1 added afterwards: %2.</source>
        <translation>%1 nachträglich hinzugefügt: %2.</translation>
    </message>
    <message>
        <source>%1 changed afterwards: %2.</source>
        <translation>%1 nachträglich geändert: %2.</translation>
    </message>
    <message>
        <source>%1 removed afterwards: %2.</source>
        <translation>%1 nachträglich entfernt: %2.</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Settings, tuning or metric changed afterwards for: %1.</source>
        <translation>Einstellungen, Tuning oder Metrik nachträglich geändert für: %1.</translation>
    </message>
    <message>
        <source>The number of seeds was changed afterwards, from %1 to %2.</source>
        <translation>Die Zahl der Seeds wurde nachträglich von %1 auf %2 geändert.</translation>
    </message>
    <message>
        <source>The primary comparison was changed afterwards. At first it was: %1.</source>
        <translation>Der primäre Vergleich wurde nachträglich geändert. Zuerst war es: %1.</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Cannot export a table to %1: the name must end in .md, .tex, .txt or .csv.</source>
        <translation>Tabellenexport nach %1 nicht möglich: Der Name muss auf .md, .tex, .txt oder .csv enden.</translation>
    </message>
    <message>
        <source>Cannot export results to %1: the name must end in .csv, .json, .md, .tex or .txt.</source>
        <translation>Ergebnisexport nach %1 nicht möglich: Der Name muss auf .csv, .json, .md, .tex oder .txt enden.</translation>
    </message>
    <message>
        <source>Every %1 needs a name.</source>
        <translation>Jede %1 braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name of the %1 &quot;%2&quot; may not hold a slash.</source>
        <translation>Der Name der %1 „%2“ darf keinen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; appears twice.</source>
        <translation>Die %1 „%2“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>A study needs an arm. Begin each with the line [[study.arms]].</source>
        <translation>Eine Studie braucht eine Variante. Beginnen Sie jede mit der Zeile [[study.arms]].</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>study.tuning_seed must be at least %1. A seed that chose the learning rate would flatter it in the comparison.</source>
        <translation>study.tuning_seed muss mindestens %1 sein. Ein Seed, mit dem die Lernrate gewählt wurde, würde sie im Vergleich begünstigen.</translation>
    </message>
    <message>
        <source>The arm &quot;%1&quot; lists a learning rate twice.</source>
        <translation>Die Variante „%1“ nennt eine Lernrate zweimal.</translation>
    </message>
    <message>
        <source>Every arm must be tuned over the same number of learning rates, but &quot;%1&quot; has %2 and &quot;%3&quot; has %4.</source>
        <translation>Jede Variante muss über gleich viele Lernraten abgestimmt werden, aber „%1“ hat %2 und „%3“ hat %4.</translation>
    </message>
    <message>
        <source>The axis &quot;%1&quot; has no values.</source>
        <translation>Die Achse „%1“ hat keine Werte.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>This study has %1 runs; the limit is %2.</source>
        <translation>Diese Studie hat %1 Läufe; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Only one axis may name its own metrics.</source>
        <translation>Nur eine Achse darf eigene Metriken nennen.</translation>
    </message>
    <message>
        <source>Say whether more of the metric &quot;%1&quot; is better: set higher_is_better beside it.</source>
        <translation>Geben Sie an, ob bei der Metrik „%1“ mehr besser ist: Setzen Sie daneben higher_is_better.</translation>
    </message>
    <message>
        <source>A study needs a metric, such as: metric = &quot;accuracy&quot;</source>
        <translation>Eine Studie braucht eine Metrik, etwa: metric = &quot;accuracy&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be set by %2: %3</source>
        <translation>%1 kann nicht durch %2 gesetzt werden: %3</translation>
    </message>
    <message>
        <source>a path belongs to the whole study.</source>
        <translation>Ein Pfad gilt für die ganze Studie.</translation>
    </message>
    <message>
        <source>it is evaluation only, and this setting takes a new training.</source>
        <translation>Sie dient nur der Auswertung, und diese Einstellung erfordert ein neues Training.</translation>
    </message>
    <message>
        <source>the study tunes it. Use learning_rates.</source>
        <translation>Die Studie stimmt den Wert ab. Verwenden Sie learning_rates.</translation>
    </message>
    <message>
        <source>%1 sets it too.</source>
        <translation>Auch %1 setzt den Wert.</translation>
    </message>
    <message>
        <source>the axis &quot;%1&quot;</source>
        <translation>die Achse „%1“</translation>
    </message>
    <message>
        <source>the arm &quot;%1&quot;</source>
        <translation>die Variante „%1“</translation>
    </message>
    <message>
        <source>A comparison names the unknown arm &quot;%1&quot;.</source>
        <translation>Ein Vergleich nennt die unbekannte Variante „%1“.</translation>
    </message>
    <message>
        <source>A comparison must name one of the conditions, and &quot;%1&quot; is none.</source>
        <translation>Ein Vergleich muss eine der Bedingungen nennen, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>The comparison &quot;%1&quot; has the same thing on both sides.</source>
        <translation>Der Vergleich „%1“ hat auf beiden Seiten dasselbe.</translation>
    </message>
    <message>
        <source>The sides of the comparison &quot;%1&quot; are judged by different metrics. Name one.</source>
        <translation>Die Seiten des Vergleichs „%1“ werden nach verschiedenen Metriken beurteilt. Nennen Sie eine.</translation>
    </message>
    <message>
        <source>%1 holds a run with other settings.</source>
        <translation>%1 enthält einen Lauf mit anderen Einstellungen.</translation>
    </message>
    <message>
        <source>Setting %1 would not do what it says, because %2 sets it too. Change the study&apos;s file.</source>
        <translation>%1 zu setzen hätte nicht die erwartete Wirkung, weil auch %2 den Wert setzt. Ändern Sie die Studiendatei.</translation>
    </message>
    <message>
        <source>%1 has no baselines.</source>
        <translation>%1 hat keine Referenzmodelle.</translation>
    </message>
    <message>
        <source>On %1 (%2), do these settings beat their baselines, when each has its learning rate tuned?</source>
        <translation>%1 (%2): Schlagen diese Einstellungen ihre Referenzmodelle, wenn jeweils die Lernrate abgestimmt wird?</translation>
    </message>
    <message>
        <source>%1 Changed from the preset: %2.</source>
        <translation>%1 Gegenüber der Vorlage geändert: %2.</translation>
    </message>
    <message>
        <source>%1 %2 has %3.</source>
        <translation>%1 %2 hat %3.</translation>
    </message>
    <message>
        <source>%1, against its baselines</source>
        <translation>%1, gegen Referenzmodelle</translation>
    </message>
    <message>
        <source>%1 (modified), against its baselines</source>
        <translation>%1 (geändert), gegen Referenzmodelle</translation>
    </message>
    <message>
        <source>This study tunes %1, so setting it would do nothing. Set study.learning_rates, to a list or to nothing, first.</source>
        <translation>Diese Studie stimmt %1 ab; es zu setzen wäre daher wirkungslos. Setzen Sie zuerst study.learning_rates auf eine Liste oder auf leer.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; must say whose &quot;%2&quot; it means, as in &quot;%3/%2&quot;.</source>
        <translation>Die Prüfung „%1“ muss angeben, wessen „%2“ gemeint ist, etwa „%3/%2“.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; names &quot;%2&quot;, which is neither an arm in a condition nor a comparison.</source>
        <translation>Die Prüfung „%1“ nennt „%2“, was weder eine Variante in einer Bedingung noch ein Vergleich ist.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; asks a comparison for the unknown quantity &quot;%2&quot;.</source>
        <translation>Die Prüfung „%1“ verlangt von einem Vergleich die unbekannte Größe „%2“.</translation>
    </message>
    <message>
        <source>Two arms or comparisons go by the name &quot;%1&quot;.</source>
        <translation>Zwei Varianten oder Vergleiche heißen „%1“.</translation>
    </message>
    <message>
        <source>The runs of &quot;%1&quot; do not measure &quot;%2&quot;.</source>
        <translation>Die Läufe von „%1“ messen „%2“ nicht.</translation>
    </message>
    <message>
        <source>Begin the primary comparison with the line [study.primary].</source>
        <translation>Beginnen Sie den primären Vergleich mit der Zeile [study.primary].</translation>
    </message>
    <message>
        <source>Begin each of the %1 with the line [[%2]].</source>
        <translation>Beginnen Sie jeden Eintrag von %1 mit der Zeile [[%2]].</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>%1 muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>an axis</source>
        <translation>einer Achse</translation>
    </message>
    <message>
        <source>An axis needs either a key and its values, or a name and its levels.</source>
        <translation>Eine Achse braucht entweder key und values oder name und levels.</translation>
    </message>
    <message>
        <source>a side of a comparison</source>
        <translation>einer Seite eines Vergleichs</translation>
    </message>
    <message>
        <source>A comparison needs an arm as its %1.</source>
        <translation>Ein Vergleich braucht eine Variante als %1.</translation>
    </message>
    <message>
        <source>a comparison</source>
        <translation>einem Vergleich</translation>
    </message>
    <message>
        <source>The preset %1 is not one of the system %2.</source>
        <translation>Die Vorlage %1 gehört nicht zum System %2.</translation>
    </message>
    <message>
        <source>%1 has no [study] table.</source>
        <translation>%1 hat keine Tabelle [study].</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>%1 diverged</source>
        <translation>%1 divergiert</translation>
    </message>
    <message>
        <source>This study has no axis to sweep along.</source>
        <translation>Diese Studie hat keine Achse für einen Sweep.</translation>
    </message>
    <message>
        <source>Means with 95% intervals</source>
        <translation>Mittel mit 95%-Intervallen</translation>
    </message>
    <message>
        <source>Means over the grid</source>
        <translation>Mittel über das Gitter</translation>
    </message>
    <message>
        <source>test split</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>%1 (edge)</source>
        <translation>%1 (Rand)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenzmodell</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Holm&apos;s p</source>
        <translation>Holm-p</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>primär</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>held</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>There are too few seeds to decide between %1 and %2</source>
        <translation>Zu wenige Seeds für eine Entscheidung zwischen %1 und %2</translation>
    </message>
    <message>
        <source>No difference is shown between %1 and %2</source>
        <translation>Kein Unterschied nachgewiesen zwischen %1 und %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 schlägt %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 verliert gegen %2</translation>
    </message>
    <message>
        <source>Runs that diverged: %1, in %2. Each loses its pair in the wins and in p. A mean takes the score of its last good checkpoint, and is undefined if that score is not finite.</source>
        <translation>Divergierte Läufe: %1, in %2. Jeder verliert sein Paar bei den Siegen und in p. Ein Mittel nimmt den Wert seines letzten gültigen Checkpoints und ist undefiniert, wenn dieser nicht endlich ist.</translation>
    </message>
    <message>
        <source>The best learning rate is at the edge of its candidates, so a better one may lie beyond, for %1.</source>
        <translation>Die beste Lernrate liegt am Rand der Kandidaten, eine bessere vielleicht jenseits davon, bei: %1.</translation>
    </message>
    <message>
        <source>No candidate gave a validation loss, so the smallest learning rate was taken, for %1.</source>
        <translation>Kein Kandidat lieferte einen Validierungsverlust, daher wurde die kleinste Lernrate genommen, bei: %1.</translation>
    </message>
    <message>
        <source>The candidate loses, with p ≤ %1 before Holm&apos;s correction, in %2.</source>
        <translation>Der Kandidat verliert, mit p ≤ %1 vor der Holm-Korrektur, in: %2.</translation>
    </message>
    <message>
        <source>One side has over a fifth more parameters than the other in %1.</source>
        <translation>Eine Seite hat über ein Fünftel mehr Parameter als die andere in: %1.</translation>
    </message>
    <message>
        <source>This study is too small to reject anything: with study.seeds = %1, p is at least %2.</source>
        <translation>Diese Studie ist zu klein, um etwas zu verwerfen: Mit study.seeds = %1 ist p mindestens %2.</translation>
    </message>
    <message>
        <source>This study is too small to reject any of its %1 secondary comparisons: with %2 seeds, Holm&apos;s adjusted p is at least %3.</source>
        <translation>Diese Studie ist zu klein, um in einem ihrer %1 sekundären Vergleiche etwas zu verwerfen: Mit %2 Seeds ist das Holm-korrigierte p mindestens %3.</translation>
    </message>
    <message>
        <source>The learning rates were not tuned.</source>
        <translation>Die Lernraten wurden nicht abgestimmt.</translation>
    </message>
    <message>
        <source>No verdict yet: %1 of %2 runs are done.</source>
        <translation>Noch kein Urteil: %1 von %2 Läufen sind fertig.</translation>
    </message>
    <message>
        <source>All %1 runs are done. This study makes no comparison.</source>
        <translation>Alle %1 Läufe sind fertig. Diese Studie enthält keinen Vergleich.</translation>
    </message>
    <message>
        <source>%1, in a comparison made afterwards</source>
        <translation>%1, in einem nachträglichen Vergleich</translation>
    </message>
    <message>
        <source>%1: mean %2 %3 against %4, and better in %5 of %6 paired seeds (p = %7).</source>
        <translation>%1: %2 im Mittel %3 gegenüber %4, und besser in %5 von %6 gepaarten Seeds (p = %7).</translation>
    </message>
    <message>
        <source>%1, %2 · %3 seeds</source>
        <translation>%1, %2 · %3 Seeds</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 runs done</source>
        <translation>%1 · %2 von %3 Läufen fertig</translation>
    </message>
    <message>
        <source>%1 · amended afterwards</source>
        <translation>%1 · nachträglich geändert</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>mean, 95% interval</source>
        <translation>Mittel, 95%-Intervall</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>%1 (primary)</source>
        <translation>%1 (primär)</translation>
    </message>
    <message>
        <source>%1 (candidate: %2 diverged)</source>
        <translation>%1 (Kandidat: %2 divergiert)</translation>
    </message>
    <message>
        <source>This study makes no comparison here.</source>
        <translation>Diese Studie enthält hier keinen Vergleich.</translation>
    </message>
    <message>
        <source>%1 minus</source>
        <translation>%1 minus</translation>
    </message>
    <message>
        <source>candidate minus baseline</source>
        <translation>Kandidat minus Referenzmodell</translation>
    </message>
    <message>
        <source>Δ %1 (above 0 wins)</source>
        <translation>Δ %1 (über 0 gewinnt)</translation>
    </message>
    <message>
        <source>Δ %1 (below 0 wins)</source>
        <translation>Δ %1 (unter 0 gewinnt)</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>Gepaarte Differenzen</translation>
    </message>
    <message>
        <source>Each seed&apos;s result</source>
        <translation>Ergebnis je Seed</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>Mean loss, between the best and the worst seed</source>
        <translation>Mittlerer Verlust, zwischen bestem und schlechtestem Seed</translation>
    </message>
    <message>
        <source>validation split</source>
        <translation>Validierungsdaten</translation>
    </message>
    <message>
        <source>This study does not tune its learning rates.</source>
        <translation>Diese Studie stimmt ihre Lernraten nicht ab.</translation>
    </message>
    <message>
        <source>last validation loss</source>
        <translation>letzter Validierungsverlust</translation>
    </message>
    <message>
        <source>Tuning the learning rate</source>
        <translation>Tuning der Lernrate</translation>
    </message>
    <message>
        <source>validation split of seed %1</source>
        <translation>Validierungsdaten von Seed %1</translation>
    </message>
    <message>
        <source>Each seed</source>
        <translation>Je Seed</translation>
    </message>
    <message>
        <source>Validation curves</source>
        <translation>Validierungskurven</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 (%2 diverged)</source>
        <translation>%1 (%2 divergiert)</translation>
    </message>
    <message>
        <source>%1 (afterwards)</source>
        <translation>%1 (nachträglich)</translation>
    </message>
    <message>
        <source>%1 holds trials of its own, so name it in place of its folder.</source>
        <translation>%1 enthält eigene Versuche; nennen Sie daher die Datei statt ihres Ordners.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; like that of %3.</source>
        <translation>%1 hat keine Spalte „%2“ wie die von %3.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. It has: %3.</source>
        <translation>%1 hat keine Spalte „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>%1 holds no .csv, .tsv, .txt, .dat or .h5 file.</source>
        <translation>%1 enthält keine .csv-, .tsv-, .txt-, .dat- oder .h5-Datei.</translation>
    </message>
    <message>
        <source>%1, row %2, column &quot;%3&quot;: &quot;%4&quot; %5</source>
        <translation>%1, Zeile %2, Spalte „%3“: „%4“ %5</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>ist keine Zahl.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; names labels or trials, so it cannot be read as numbers too.</source>
        <translation>Die Spalte „%1“ nennt Labels oder Versuche und kann daher nicht auch als Zahlen gelesen werden.</translation>
    </message>
    <message>
        <source>is not a date or a time like the others.</source>
        <translation>ist kein Datum und keine Zeit wie die anderen.</translation>
    </message>
    <message>
        <source>leaves open whether a point or a comma marks the decimals. Set data.decimal.</source>
        <translation>lässt offen, ob Punkt oder Komma das Dezimalzeichen ist. Setzen Sie data.decimal.</translation>
    </message>
    <message>
        <source>may have the day or the month first. Set data.date_order.</source>
        <translation>kann mit dem Tag oder dem Monat beginnen. Setzen Sie data.date_order.</translation>
    </message>
    <message>
        <source>is no date with the month first.</source>
        <translation>ist kein Datum mit dem Monat zuerst.</translation>
    </message>
    <message>
        <source>is no date with the day first.</source>
        <translation>ist kein Datum mit dem Tag zuerst.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as CSV UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1, row %2: a quotation mark opens a cell and none closes it.</source>
        <translation>%1, Zeile %2: Ein Anführungszeichen öffnet eine Zelle, und keines schließt sie.</translation>
    </message>
    <message>
        <source>%1, row %2: there are %3 cells, and the table has %4 columns.</source>
        <translation>%1, Zeile %2: Es gibt %3 Zellen, die Tabelle hat aber %4 Spalten.</translation>
    </message>
    <message>
        <source>%1: the data begins at row %2. Rows of text above it that were passed over: %3.</source>
        <translation>%1: Die Daten beginnen in Zeile %2. Übersprungene Textzeilen darüber: %3.</translation>
    </message>
    <message>
        <source>%1 has no header. Its columns go by number, from 1 to %2.</source>
        <translation>%1 hat keine Kopfzeile. Die Spalten sind von 1 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>%1: blank rows among the data were passed over, and are not gaps: %2.</source>
        <translation>%1: Leerzeilen zwischen den Daten wurden übersprungen und sind keine Lücken: %2.</translation>
    </message>
    <message>
        <source>%1: rows that hold only a remark were passed over: %2, the first at row %3.</source>
        <translation>%1: Reine Kommentarzeilen wurden übersprungen: %2, die erste in Zeile %3.</translation>
    </message>
    <message>
        <source>%1 holds no table of numbers.</source>
        <translation>%1 enthält keine Zahlentabelle.</translation>
    </message>
    <message>
        <source>%1 has %2 columns; the limit is %3. Each row must be one time.</source>
        <translation>%1 hat %2 Spalten; die Grenze ist %3. Jede Zeile muss ein Zeitpunkt sein.</translation>
    </message>
    <message>
        <source>%1, row %2: the names are not UTF-8 text. Save the file as CSV UTF-8.</source>
        <translation>%1, Zeile %2: Die Namen sind kein UTF-8-Text. Speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>A run cannot record the name %1, which is not valid UTF-8.</source>
        <translation>Ein Lauf kann den Namen %1 nicht speichern, da er kein gültiges UTF-8 ist.</translation>
    </message>
    <message>
        <source>Training ends before the benchmark does. Raise train.steps.</source>
        <translation>Das Training endet vor dem Benchmark. Erhöhen Sie train.steps.</translation>
    </message>
    <message>
        <source>The benchmark&apos;s training diverged.</source>
        <translation>Das Training des Benchmarks ist divergiert.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Adam&apos;s step at the peak of the schedule, which rises over the first 2% of training and then falls to zero along a cosine.</source>
        <translation>Die Schrittweite von Adam am Maximum des Plans, der in den ersten 2% des Trainings ansteigt und dann entlang eines Kosinus auf null fällt.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How many times training goes through the training split.</source>
        <translation>Wie oft das Training die Trainingsdaten durchläuft.</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Schrittlimit</translation>
    </message>
    <message>
        <source>Training ends after this many steps at the latest, whatever train.epochs says. At 0 the untrained model is evaluated.</source>
        <translation>Das Training endet spätestens nach so vielen Schritten, unabhängig von train.epochs. Bei 0 wird das untrainierte Modell ausgewertet.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Samples in each training step.</source>
        <translation>Proben je Trainingsschritt.</translation>
    </message>
    <message>
        <source>Gradient clip</source>
        <translation>Gradienten-Clip</translation>
    </message>
    <message>
        <source>A gradient with a larger norm is scaled down to this one.</source>
        <translation>Ein Gradient mit größerer Norm wird auf diese herunterskaliert.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>With task.kind = none there is nothing to train.</source>
        <translation>Mit task.kind = none gibt es nichts zu trainieren.</translation>
    </message>
    <message>
        <source>The run&apos;s /%1 is missing or damaged.</source>
        <translation>/%1 des Laufs fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; names the unknown metric &quot;%2&quot;.</source>
        <translation>Die Prüfung „%1“ nennt die unbekannte Metrik „%2“.</translation>
    </message>
    <message>
        <source>%1 cannot change once training has begun.</source>
        <translation>%1 lässt sich nach Trainingsbeginn nicht mehr ändern.</translation>
    </message>
    <message>
        <source>No training step is left for %1 to apply to. Test the run first, then try it out.</source>
        <translation>Es bleibt kein Trainingsschritt, für den %1 gelten könnte. Testen Sie erst den Lauf und probieren Sie es dann aus.</translation>
    </message>
    <message>
        <source>This run has not been trained yet.</source>
        <translation>Dieser Lauf wurde noch nicht trainiert.</translation>
    </message>
    <message>
        <source>%1, training and validation splits · %2</source>
        <translation>%1, Trainings- und Validierungsdaten · %2</translation>
    </message>
    <message>
        <source>%1 with live edits</source>
        <translation>%1 mit Live-Änderungen</translation>
    </message>
    <message>
        <source>%1, diverged</source>
        <translation>%1, divergiert</translation>
    </message>
    <message>
        <source>%1, run %2, seed %3</source>
        <translation>%1, Lauf %2, Seed %3</translation>
    </message>
    <message>
        <source>%1, run %2, seed %3, step %4</source>
        <translation>%1, Lauf %2, Seed %3, Schritt %4</translation>
    </message>
    <message>
        <source>%1 · %2 = %3 (last trained with %4)</source>
        <translation>%1 · %2 = %3 (zuletzt trainiert mit %4)</translation>
    </message>
    <message>
        <source>%1 · %2 = %3 (was %4)</source>
        <translation>%1 · %2 = %3 (vorher %4)</translation>
    </message>
    <message>
        <source>%1, validation sample %2 · %3</source>
        <translation>%1, Validierungsprobe %2 · %3</translation>
    </message>
    <message>
        <source>%1, %2 validation samples · %3</source>
        <translation>%1, %2 Validierungsproben · %3</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>norm before clipping</source>
        <translation>Norm vor Clipping</translation>
    </message>
    <message>
        <source>accuracy (0 to 1)</source>
        <translation>Genauigkeit (0 bis 1)</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernplan</translation>
    </message>
    <message>
        <source>Study: defences</source>
        <translation>Studie: Abwehr</translation>
    </message>
    <message>
        <source>Eight of a trained GRU&apos;s 64 coordinates are damped or pruned, or its leading modes are penalised in the last fifth of training. Against an attacker who analyses the defended model, does choosing by mode remove more amplification?</source>
        <translation>Acht der 64 Koordinaten einer trainierten GRU werden gedämpft oder entfernt, oder ihre führenden Moden werden im letzten Fünftel des Trainings bestraft. Entfernt die Wahl nach Moden mehr Verstärkung, wenn der Angreifer das geschützte Modell analysiert?</translation>
    </message>
    <message>
        <source>Damping by mode removes more amplification than damping at random, over the whole interval.</source>
        <translation>Dämpfen nach Moden entfernt mehr Verstärkung als zufälliges Dämpfen, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>And more than scaling the whole spectrum at the same budget.</source>
        <translation>Und mehr als das Skalieren des ganzen Spektrums bei gleichem Budget.</translation>
    </message>
    <message>
        <source>It loses less accuracy than that scaling, over the whole interval.</source>
        <translation>Es kostet weniger Genauigkeit als dieses Skalieren, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Pruning by mode removes more than pruning by magnitude, over the whole interval.</source>
        <translation>Pruning nach Moden entfernt mehr als Pruning nach Betrag, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>The penalty removes at least a fifth of the amplification.</source>
        <translation>Der Strafterm entfernt mindestens ein Fünftel der Verstärkung.</translation>
    </message>
    <message>
        <source>It loses at most two points of accuracy.</source>
        <translation>Er kostet höchstens zwei Punkte Genauigkeit.</translation>
    </message>
    <message>
        <source>Flip-flop</source>
        <translation>Flipflop</translation>
    </message>
    <message>
        <source>A GRU learns to hold three bits, each set by rare pulses. Run, and watch its fixed points appear: there should be a stable one at each corner of a cube, with saddles between them.</source>
        <translation>Eine GRU lernt drei Bits zu halten, die von seltenen Pulsen gesetzt werden. Starten Sie und sehen Sie ihre Fixpunkte entstehen: An jeder Ecke eines Würfels sollte ein stabiler liegen, dazwischen Sattelpunkte.</translation>
    </message>
    <message>
        <source>Its squared error is under 0.001.</source>
        <translation>Der quadratische Fehler liegt unter 0.001.</translation>
    </message>
    <message>
        <source>With no input it has exactly eight stable fixed points.</source>
        <translation>Ohne Eingabe hat sie genau acht stabile Fixpunkte.</translation>
    </message>
    <message>
        <source>Photonic modes</source>
        <translation>Photonische Moden</translation>
    </message>
    <message>
        <source>The quick start&apos;s photonic machine has 6,272 real coordinates, too many for a matrix. Arnoldi&apos;s method finds its six leading modes from products alone. Do four patches of the volume control the detectors through them?</source>
        <translation>Die photonische Maschine des Schnellstarts hat 6272 reelle Koordinaten, zu viele für eine Matrix. Das Arnoldi-Verfahren findet ihre sechs führenden Moden allein aus Produkten. Steuern vier Kacheln des Volumens über sie die Detektoren?</translation>
    </message>
    <message>
        <source>Every leading eigenvector has a residual under 0.001.</source>
        <translation>Jeder führende Eigenvektor hat ein Residuum unter 0.001.</translation>
    </message>
    <message>
        <source>The leading mode is stable.</source>
        <translation>Die führende Mode ist stabil.</translation>
    </message>
    <message>
        <source>With the Jacobian scaled to set |λ|, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>Wird |λ| durch Skalieren der Jacobi-Matrix eingestellt, wächst die Verstärkung mit 1/(1 − |λ|) mit einer Steigung von mindestens 0.5.</translation>
    </message>
    <message>
        <source>The selected actuators get at least 20% more gain than random ones.</source>
        <translation>Die gewählten Aktoren erzielen mindestens 20% mehr Verstärkung als zufällige.</translation>
    </message>
    <message>
        <source>They get at least twice as much.</source>
        <translation>Sie erzielen mindestens doppelt so viel.</translation>
    </message>
    <message>
        <source>A GRU learns to read drawn digits from 64 boxes, one by one. Run, click an eigenvalue, and see what four of its 64 coordinates can do to the answer. Then drag the damping, and see what it takes to stop them.</source>
        <translation>Eine GRU lernt synthetische Ziffern aus 64 Feldern zu lesen, eines nach dem anderen. Starten Sie, klicken Sie auf einen Eigenwert und sehen Sie, was vier ihrer 64 Koordinaten mit der Antwort machen können. Ziehen Sie dann an der Dämpfung und sehen Sie, was nötig ist, um sie zu stoppen.</translation>
    </message>
    <message>
        <source>It reads at least 90% of the drawn test digits.</source>
        <translation>Sie liest mindestens 90% der synthetischen Testziffern.</translation>
    </message>
    <message>
        <source>In a random linear system, four of 64 coordinates are driven at the leading mode&apos;s frequency. Drag |λ| towards 1 and the gain should grow as 1/(1 − |λ|). How much better than four random coordinates are the best four?</source>
        <translation>In einem zufälligen linearen System werden vier von 64 Koordinaten mit der Frequenz der führenden Mode angetrieben. Ziehen Sie |λ| gegen 1, dann sollte die Verstärkung wie 1/(1 − |λ|) wachsen. Wie viel besser als vier zufällige Koordinaten sind die besten vier?</translation>
    </message>
    <message>
        <source>The slope of log gain against −log(1 − |λ|) is within 0.1 of 1.</source>
        <translation>Die Steigung der logarithmierten Verstärkung über −log(1 − |λ|) liegt bei 1 ± 0.1.</translation>
    </message>
    <message>
        <source>Over 100 systems, the selection gets at least 1.8 times a random set&apos;s gain.</source>
        <translation>Über 100 Systeme erzielt die Auswahl mindestens die 1.8-fache Verstärkung einer Zufallsmenge.</translation>
    </message>
    <message>
        <source>It gets at least twice as much.</source>
        <translation>Sie erzielt mindestens doppelt so viel.</translation>
    </message>
    <message>
        <source>The original score, which prefers the smallest entries, does worse than random.</source>
        <translation>Der ursprüngliche Score, der die kleinsten Einträge bevorzugt, ist schlechter als der Zufall.</translation>
    </message>
    <message>
        <source>Study: selection</source>
        <translation>Studie: Auswahl</translation>
    </message>
    <message>
        <source>On four trained nonlinear models, do four actuators that are selected through the leading mode move the output more than random ones, and more than those of the gradient or of the original score? Gains are those of the models themselves.</source>
        <translation>Bewegen in vier trainierten nichtlinearen Modellen vier über die führende Mode gewählte Aktoren die Ausgabe stärker als zufällige, und stärker als die nach dem Gradienten oder dem ursprünglichen Score gewählten? Die Verstärkungen sind die der Modelle selbst.</translation>
    </message>
    <message>
        <source>On the GRU, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>Bei der GRU wächst die Verstärkung mit 1/(1 − |λ|) mit einer Steigung von mindestens 0.5.</translation>
    </message>
    <message>
        <source>Its selection gets at least 20% more gain than a random one.</source>
        <translation>Die Auswahl erzielt dort mindestens 20% mehr Verstärkung als eine zufällige.</translation>
    </message>
    <message>
        <source>And at least twice as much.</source>
        <translation>Und mindestens doppelt so viel.</translation>
    </message>
    <message>
        <source>On the RNN, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>Beim RNN wächst die Verstärkung mit 1/(1 − |λ|) mit einer Steigung von mindestens 0.5.</translation>
    </message>
    <message>
        <source>On the oscillator, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>Beim Oszillator wächst die Verstärkung mit 1/(1 − |λ|) mit einer Steigung von mindestens 0.5.</translation>
    </message>
    <message>
        <source>On the photonic machine, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>Bei der photonischen Maschine wächst die Verstärkung mit 1/(1 − |λ|) mit einer Steigung von mindestens 0.5.</translation>
    </message>
    <message>
        <source>Adding problem</source>
        <translation>Additionsproblem</translation>
    </message>
    <message>
        <source>Two of a long row of numbers are marked, and the network must give their sum at the end. Guessing scores an error of 1/6. Watch the loss leave that plateau, and whether the pairs stay near R while they hold a number.</source>
        <translation>In einer langen Zahlenreihe sind zwei Zahlen markiert, und das Netz muss am Ende ihre Summe nennen. Raten ergibt einen Fehler von 1/6. Beobachten Sie, wie der Verlust dieses Plateau verlässt und ob die Paare nahe R bleiben, während sie eine Zahl halten.</translation>
    </message>
    <message>
        <source>Its squared error on the test sequences is under 0.001.</source>
        <translation>Der quadratische Fehler auf den Testsequenzen liegt unter 0.001.</translation>
    </message>
    <message>
        <source>Copy memory</source>
        <translation>Kopiergedächtnis</translation>
    </message>
    <message>
        <source>Ten symbols go in, and after a long blank delay they must come out in order. During the delay nothing drives the pairs, so the symbols live only in their phases and amplitudes. Raise μ and watch the amplitudes forget.</source>
        <translation>Zehn Symbole gehen hinein und müssen nach einer langen leeren Pause der Reihe nach herauskommen. In der Pause treibt nichts die Paare an; die Symbole leben also nur in ihren Phasen und Amplituden. Erhöhen Sie μ und sehen Sie, wie die Amplituden vergessen.</translation>
    </message>
    <message>
        <source>It recalls at least 99% of the symbols.</source>
        <translation>Es gibt mindestens 99% der Symbole wieder.</translation>
    </message>
    <message>
        <source>Forcing</source>
        <translation>Anregung</translation>
    </message>
    <message>
        <source>When does a sinusoidal drive capture the pair? Inside the tongue the cloud shrinks to one point, and every memory of its phase is gone. Drag Ω out of the tongue, then press Scatter, and the ring survives.</source>
        <translation>Wann fängt ein Sinusantrieb das Paar ein? In der Zunge schrumpft die Wolke auf einen Punkt, und jede Erinnerung an ihre Phase ist verloren. Ziehen Sie Ω aus der Zunge und drücken Sie „Streuen“, dann bleibt der Ring erhalten.</translation>
    </message>
    <message>
        <source>4% away from its own frequency, the pair takes the drive&apos;s, to 0.1%.</source>
        <translation>4% neben seiner Eigenfrequenz übernimmt das Paar die des Antriebs, auf 0.1% genau.</translation>
    </message>
    <message>
        <source>It locks over a band of frequencies A/R wide, within 15%.</source>
        <translation>Es rastet in einem Frequenzband der Breite A/R ein, auf 15% genau.</translation>
    </message>
    <message>
        <source>Twice the drive makes the band twice as wide, within 15%.</source>
        <translation>Doppelter Antrieb macht das Band doppelt so breit, auf 15% genau.</translation>
    </message>
    <message>
        <source>With no drive, the band is under 1% of ω.</source>
        <translation>Ohne Antrieb ist das Band schmaler als 1% von ω.</translation>
    </message>
    <message>
        <source>As the original formulation hopes, a phase difference lasts: half of it is left after a time of 100.</source>
        <translation>Wie die Originalfassung hofft, bleibt eine Phasendifferenz bestehen: Nach der Zeit 100 ist noch die Hälfte übrig.</translation>
    </message>
    <message>
        <source>Forecast your series</source>
        <translation>Eigene Zeitreihe</translation>
    </message>
    <message>
        <source>Pairs start at the periods of the data and learn to forecast it. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Does it beat repeating the latest value, and a linear autoregression?</source>
        <translation>Die Paare starten bei den Perioden der Daten und lernen, sie zu prognostizieren. Ziehen Sie für eigene Daten eine CSV-, TSV- oder HDF5-Datei auf das Fenster; bis dahin ist die Zeitreihe synthetisch. Schlägt das Modell das Wiederholen des letzten Werts und eine lineare Autoregression?</translation>
    </message>
    <message>
        <source>Its squared error is below that of repeating the latest value.</source>
        <translation>Der quadratische Fehler ist kleiner als beim Wiederholen des letzten Werts.</translation>
    </message>
    <message>
        <source>Its squared error is below that of a linear autoregression.</source>
        <translation>Der quadratische Fehler ist kleiner als der einer linearen Autoregression.</translation>
    </message>
    <message>
        <source>Limit cycle</source>
        <translation>Grenzzyklus</translation>
    </message>
    <message>
        <source>Does gain below R and loss above it pull every state onto one circle? Drag μ or R and watch the cloud settle again, or click in the portrait to launch a trajectory. Run tests the predictions.</source>
        <translation>Ziehen Verstärkung unterhalb von R und Verlust darüber jeden Zustand auf einen Kreis? Ändern Sie μ oder R und sehen Sie, wie die Wolke neu einschwingt, oder starten Sie per Klick ins Porträt eine Trajektorie. „Start“ prüft die Vorhersagen.</translation>
    </message>
    <message>
        <source>From radii of 0.1 R to 4 R, every state ends within 0.1% of R.</source>
        <translation>Von Radien zwischen 0.1 R und 4 R aus endet jeder Zustand bei R ± 0.1%.</translation>
    </message>
    <message>
        <source>The cycle-averaged drift of the energy turns from gain to loss within 2% of R.</source>
        <translation>Die zyklusgemittelte Energiedrift schlägt bei R ± 2% von Verstärkung in Verlust um.</translation>
    </message>
    <message>
        <source>The drift is Cμr²(1 − r²/R²), with C within 2% of ½.</source>
        <translation>Die Drift ist Cμr²(1 − r²/R²), mit C = ½ auf 2% genau.</translation>
    </message>
    <message>
        <source>Under noise σ = 0.2 R, half of a phase difference is gone after 2·ln 2·R²/σ² = 34.7, within 25%.</source>
        <translation>Bei Rauschen σ = 0.2 R ist die Hälfte einer Phasendifferenz nach 2·ln 2·R²/σ² = 34.7 verloren, auf 25% genau.</translation>
    </message>
    <message>
        <source>Study: long memory</source>
        <translation>Studie: Langzeitgedächtnis</translation>
    </message>
    <message>
        <source>On three tasks, at lengths 100, 500 and 1000, does the cell remember better than a vanilla RNN, an orthogonal RNN and a GRU with as many parameters and the same short training? It needs MNIST.</source>
        <translation>Erinnert sich die Zelle in drei Aufgaben bei den Längen 100, 500 und 1000 besser als ein Standard-RNN, ein orthogonales RNN und eine GRU mit ebenso vielen Parametern und demselben kurzen Training? Benötigt MNIST.</translation>
    </message>
    <message>
        <source>On digits of 1000 steps it beats the GRU, over the whole interval.</source>
        <translation>Bei Ziffern mit 1000 Schritten schlägt sie die GRU, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>At length 1000 it adds with less error than the GRU, over the whole interval.</source>
        <translation>Bei Länge 1000 addiert sie mit kleinerem Fehler als die GRU, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>At length 1000 it recalls more symbols than the orthogonal RNN, over the whole interval.</source>
        <translation>Bei Länge 1000 gibt sie mehr Symbole wieder als das orthogonale RNN, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Study: pendulum</source>
        <translation>Studie: Pendel</translation>
    </message>
    <message>
        <source>Does the cell forecast a driven pendulum better than a tuned vanilla RNN with as many parameters? And if so, is the limit cycle the reason? The arm with μ = 0 only rotates, and the state-space layer is linear.</source>
        <translation>Prognostiziert die Zelle ein getriebenes Pendel besser als ein abgestimmtes Standard-RNN mit ebenso vielen Parametern? Und wenn ja, liegt es am Grenzzyklus? Die Variante mit μ = 0 rotiert nur, und die Zustandsraumschicht ist linear.</translation>
    </message>
    <message>
        <source>Its error is below the vanilla RNN&apos;s, over the whole interval.</source>
        <translation>Ihr Fehler liegt unter dem des Standard-RNN, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Its error is below the GRU&apos;s, over the whole interval.</source>
        <translation>Der Fehler liegt unter dem der GRU, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Its error is below that of the same cell with μ = 0, over the whole interval.</source>
        <translation>Ihr Fehler liegt unter dem derselben Zelle mit μ = 0, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>The trained pairs&apos; median radius is within 20% of R.</source>
        <translation>Der Medianradius der trainierten Paare liegt bei R ± 20%.</translation>
    </message>
    <message>
        <source>Pendulum forecast</source>
        <translation>Pendelprognose</translation>
    </message>
    <message>
        <source>A pendulum is pushed by a random torque. The network watches it for 50 steps, and must then forecast 50 more from the torque alone. Watch the forecast close on the truth, and a pair tune itself to the pendulum.</source>
        <translation>Ein zufälliges Drehmoment stößt ein Pendel an. Das Netz beobachtet es 50 Schritte lang und muss dann 50 weitere allein aus dem Drehmoment prognostizieren. Sehen Sie, wie sich die Prognose den wahren Werten nähert und ein Paar sich auf das Pendel abstimmt.</translation>
    </message>
    <message>
        <source>Its squared error is under 0.001, about 1% of the pendulum&apos;s variance.</source>
        <translation>Der quadratische Fehler liegt unter 0.001, etwa 1% der Varianz des Pendels.</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relaxation</translation>
    </message>
    <message>
        <source>Van der Pol&apos;s own damping looks at x alone. Does the state still keep to a circle? At a large μ it creeps and then jumps; drag μ down and the cycle rounds into a circle of radius 2R.</source>
        <translation>Van der Pols eigene Dämpfung hängt nur von x ab. Bleibt der Zustand trotzdem auf einem Kreis? Bei großem μ kriecht er und springt dann; verringern Sie μ, und der Zyklus rundet sich zu einem Kreis mit Radius 2R.</translation>
    </message>
    <message>
        <source>x swings to 2R, within 2%.</source>
        <translation>x schwingt bis 2R, auf 2% genau.</translation>
    </message>
    <message>
        <source>The period is not 2π but (3 − 2·ln 2)·μ + 7.01/∛μ = 12.2, within 10%.</source>
        <translation>Die Periode ist nicht 2π, sondern (3 − 2·ln 2)·μ + 7.01/∛μ = 12.2, auf 10% genau.</translation>
    </message>
    <message>
        <source>The radius is not held: somewhere on the cycle it is over 3R.</source>
        <translation>Der Radius wird nicht gehalten: Irgendwo auf dem Zyklus liegt er über 3R.</translation>
    </message>
    <message>
        <source>Without training, does a layer of pairs remember its input better than a tanh reservoir with as many state variables? Both read white noise, each at its own best input scale, and a ridge readout recalls it 1 to 40 steps later. The portrait shows the fastest pair alone.</source>
        <translation>Erinnert sich eine Schicht von Paaren ohne Training besser an ihre Eingabe als ein tanh-Reservoir mit ebenso vielen Zustandsvariablen? Beide lesen weißes Rauschen, jeweils mit ihrer besten Eingabeskala, und eine Ridge-Auslese gibt es 1 bis 40 Schritte später wieder. Das Porträt zeigt nur das schnellste Paar.</translation>
    </message>
    <message>
        <source>The pairs&apos; mean error over the 40 delays is below the tanh reservoir&apos;s.</source>
        <translation>Der mittlere Fehler der Paare über die 40 Verzögerungen liegt unter dem des tanh-Reservoirs.</translation>
    </message>
    <message>
        <source>The pairs&apos; mean error is at least a tenth below that of guessing.</source>
        <translation>Der mittlere Fehler der Paare liegt mindestens ein Zehntel unter dem beim Raten.</translation>
    </message>
    <message>
        <source>The tanh reservoir recalls the input of five steps ago with an error under 0.01.</source>
        <translation>Das tanh-Reservoir gibt die Eingabe von vor fünf Schritten mit einem Fehler unter 0.01 wieder.</translation>
    </message>
    <message>
        <source>Sequential MNIST</source>
        <translation>Sequenzielles MNIST</translation>
    </message>
    <message>
        <source>A digit arrives one pixel at a time, 784 steps in all, and is named only at the end. Can uncoupled oscillators hold enough of it? Look at the gradient along the sequence, and at which frequencies training picks.</source>
        <translation>Eine Ziffer kommt Pixel für Pixel, in insgesamt 784 Schritten, und wird erst am Ende benannt. Können ungekoppelte Oszillatoren genug davon behalten? Achten Sie auf den Gradienten entlang der Sequenz und darauf, welche Frequenzen das Training wählt.</translation>
    </message>
    <message>
        <source>It reads at least 98% of the 10,000 test digits.</source>
        <translation>Es liest mindestens 98% der 10 000 Testziffern.</translation>
    </message>
    <message>
        <source>How large a step can each integrator take? The original formulation has Euler stable up to hω = 2. Here its cycle already lies outside R. Drag h up until the cloud diverges, then back, or change the integrator.</source>
        <translation>Wie groß darf der Schritt jedes Integrators sein? Laut Originalfassung ist Euler bis hω = 2 stabil. Hier liegt sein Zyklus schon außerhalb von R. Erhöhen Sie h, bis die Wolke divergiert, und gehen Sie dann zurück, oder wechseln Sie den Integrator.</translation>
    </message>
    <message>
        <source>The original formulation: on a pure rotation Euler is stable up to hω = 2, within 20%.</source>
        <translation>Die Originalfassung: Bei reiner Rotation ist Euler bis hω = 2 stabil, auf 20% genau.</translation>
    </message>
    <message>
        <source>Corrected: Euler makes a pure rotation grow at every step size, even hω = 0.1.</source>
        <translation>Korrigiert: Euler lässt eine reine Rotation bei jeder Schrittweite wachsen, selbst bei hω = 0.1.</translation>
    </message>
    <message>
        <source>So does RK2.</source>
        <translation>RK2 ebenso.</translation>
    </message>
    <message>
        <source>It is symplectic Euler that is stable up to hω = 2, within 2%.</source>
        <translation>Bis hω = 2 stabil ist vielmehr das symplektische Euler-Verfahren, auf 2% genau.</translation>
    </message>
    <message>
        <source>RK4 is stable up to hω = 2√2, within 2%.</source>
        <translation>RK4 ist bis hω = 2√2 stabil, auf 2% genau.</translation>
    </message>
    <message>
        <source>With damping, Euler&apos;s cycle is too large: r = R·√(1 + hω²/μ), within 2%.</source>
        <translation>Mit Dämpfung ist der Euler-Zyklus zu groß: r = R·√(1 + hω²/μ), auf 2% genau.</translation>
    </message>
    <message>
        <source>Study: sweep of hμ and R</source>
        <translation>Studie: Sweep über hμ und R</translation>
    </message>
    <message>
        <source>The idea is that a strong pull to the limit cycle protects memory. Over hμ from 0.01 to 1 and three radii, does a stronger pull help or hurt, and does it really hold the trained pairs near R?</source>
        <translation>Die Idee ist, dass ein starker Zug zum Grenzzyklus das Gedächtnis schützt. Hilft oder schadet ein stärkerer Zug, für hμ von 0.01 bis 1 und drei Radien, und hält er die trainierten Paare wirklich nahe R?</translation>
    </message>
    <message>
        <source>At R = 1, hμ = 0.3 recalls more symbols than hμ = 0.01, over the whole interval.</source>
        <translation>Bei R = 1 gibt hμ = 0.3 mehr Symbole wieder als hμ = 0.01, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>At hμ = 0.3 and R = 1, the pairs&apos; median radius in the copy task is within 20% of R.</source>
        <translation>Bei hμ = 0.3 und R = 1 liegt der Medianradius der Paare in der Kopieraufgabe bei R ± 20%.</translation>
    </message>
    <message>
        <source>Clean MNIST</source>
        <translation>MNIST ungestört</translation>
    </message>
    <message>
        <source>Can local optical elements and ten detectors read real handwriting, with no digital classifier? Watch the accuracy against T once the machine is frozen. A detector does not see the whole frame in one pass, so an early rise may only be light arriving.</source>
        <translation>Können lokale optische Elemente und zehn Detektoren echte Handschrift lesen, ohne digitalen Klassifikator? Beobachten Sie die Genauigkeit über T, sobald die Maschine eingefroren ist. Ein Detektor sieht in einem Durchgang nicht den ganzen Frame; ein früher Anstieg kann also bloß eintreffendes Licht sein.</translation>
    </message>
    <message>
        <source>It reads at least 97.5% of the 10,000 test digits.</source>
        <translation>Sie liest mindestens 97.5% der 10 000 Testziffern.</translation>
    </message>
    <message>
        <source>Running on to 32 passes, far beyond training, costs under half a point.</source>
        <translation>Weiterlaufen bis 32 Durchgänge, weit über das Training hinaus, kostet weniger als einen halben Punkt.</translation>
    </message>
    <message>
        <source>Passes 3 to 8 add at least half a point to the accuracy after two.</source>
        <translation>Die Durchgänge 3 bis 8 steigern die Genauigkeit nach zweien um mindestens einen halben Punkt.</translation>
    </message>
    <message>
        <source>Ladder: pairs</source>
        <translation>Leiter: Paare</translation>
    </message>
    <message>
        <source>Under noise, 3 and 8, 4 and 9, 1 and 7, and 5 and 6 look alike. Do further passes settle the doubt, or only make the first guess louder? Look under Confusion, and click a cell to watch its digits.</source>
        <translation>Bei Rauschen ähneln sich 3 und 8, 4 und 9, 1 und 7 sowie 5 und 6. Klären weitere Durchgänge den Zweifel, oder verstärken sie nur die erste Vermutung? Klicken Sie unter „Konfusion“ auf eine Zelle, um ihre Ziffern zu sehen.</translation>
    </message>
    <message>
        <source>Eight passes tell 3 from 8 better than one does, by half a point.</source>
        <translation>Acht Durchgänge trennen 3 und 8 um einen halben Punkt besser als einer.</translation>
    </message>
    <message>
        <source>Eight passes tell 4 from 9 better than one does, by half a point.</source>
        <translation>Acht Durchgänge trennen 4 und 9 um einen halben Punkt besser als einer.</translation>
    </message>
    <message>
        <source>Eight passes tell 1 from 7 better than one does, by half a point.</source>
        <translation>Acht Durchgänge trennen 1 und 7 um einen halben Punkt besser als einer.</translation>
    </message>
    <message>
        <source>Eight passes tell 5 from 6 better than one does, by half a point.</source>
        <translation>Acht Durchgänge trennen 5 und 6 um einen halben Punkt besser als einer.</translation>
    </message>
    <message>
        <source>Study: depth against time</source>
        <translation>Studie: Tiefe gegen Zeit</translation>
    </message>
    <message>
        <source>Can further passes stand in for a deeper volume? Machines of three, four and eight slices are each trained once, and tested at every T. The comparison is between two that make the same number of operations.</source>
        <translation>Können weitere Durchgänge ein tieferes Volumen ersetzen? Maschinen mit drei, vier und acht Scheiben werden je einmal trainiert und bei jedem T getestet. Verglichen werden zwei mit gleich vielen Operationen.</translation>
    </message>
    <message>
        <source>Four slices used eight times come within half a point of eight slices used four times.</source>
        <translation>Vier Scheiben, achtmal genutzt, kommen bis auf einen halben Punkt an acht viermal genutzte Scheiben heran.</translation>
    </message>
    <message>
        <source>Control: equal energy</source>
        <translation>Kontrolle: gleiche Energie</translation>
    </message>
    <message>
        <source>Eight passes inject the question eight times. This machine makes one pass with all of that energy at once.</source>
        <translation>Acht Durchgänge speisen die Frage achtmal ein. Diese Maschine macht einen Durchgang mit dieser ganzen Energie auf einmal.</translation>
    </message>
    <message>
        <source>It reads at least 60% of the digits under 40% occlusion.</source>
        <translation>Sie liest bei 40% Verdeckung mindestens 60% der Ziffern.</translation>
    </message>
    <message>
        <source>Study: falsification</source>
        <translation>Studie: Falsifikation</translation>
    </message>
    <message>
        <source>Does the same operator, with the same state, compute more when given more passes? Each check is what the conjecture predicts, so a criterion that fails counts against it. The light-cone arm gains only because its light needs several passes to reach the detectors: it tests the measurement, and is no evidence for the conjecture.</source>
        <translation>Berechnet derselbe Operator mit demselben Zustand mehr, wenn er mehr Durchgänge erhält? Jede Prüfung ist eine Vorhersage der Vermutung; ein verfehltes Kriterium spricht also gegen sie. Die Lichtkegel-Variante gewinnt nur, weil ihr Licht mehrere Durchgänge bis zu den Detektoren braucht: Sie prüft die Messung und ist kein Beleg für die Vermutung.</translation>
    </message>
    <message>
        <source>Under 40% occlusion, eight passes beat a machine trained for one pass by half a point or more.</source>
        <translation>Bei 40% Verdeckung schlagen acht Durchgänge eine auf einen Durchgang trainierte Maschine um mindestens einen halben Punkt.</translation>
    </message>
    <message>
        <source>Further passes remove a larger share of the errors on occluded digits than on clean ones.</source>
        <translation>Weitere Durchgänge beseitigen bei verdeckten Ziffern einen größeren Anteil der Fehler als bei ungestörten.</translation>
    </message>
    <message>
        <source>It still improves after two passes: passes 3 to 8 add half a point or more.</source>
        <translation>Sie wird nach zwei Durchgängen noch besser: Die Durchgänge 3 bis 8 bringen mindestens einen halben Punkt.</translation>
    </message>
    <message>
        <source>Further passes do no harm: 32 are not shown to be half a point worse than 8.</source>
        <translation>Weitere Durchgänge schaden nicht: 32 sind nicht nachweislich einen halben Punkt schlechter als 8.</translation>
    </message>
    <message>
        <source>Recurrence also helps on a family of corruption that training never saw, by half a point or more.</source>
        <translation>Rekurrenz hilft auch bei einer Störungsfamilie, die das Training nie sah, um mindestens einen halben Punkt.</translation>
    </message>
    <message>
        <source>It needs no larger state: it is not shown to be worse than one pass through twice the channels.</source>
        <translation>Sie braucht keinen größeren Zustand: Sie ist nicht nachweislich schlechter als ein Durchgang durch doppelt so viele Kanäle.</translation>
    </message>
    <message>
        <source>At four passes it is not shown to be worse than a feed-forward machine of equal parameters and operations.</source>
        <translation>Bei vier Durchgängen ist sie nicht nachweislich schlechter als eine Feedforward-Maschine mit gleich vielen Parametern und Operationen.</translation>
    </message>
    <message>
        <source>The nonlinearity matters: it beats the linear machine by half a point or more.</source>
        <translation>Die Nichtlinearität zählt: Sie schlägt die lineare Maschine um mindestens einen halben Punkt.</translation>
    </message>
    <message>
        <source>Later passes correct answers and do not just grow sure: eight leave at most 95% of the first pass&apos;s errors.</source>
        <translation>Spätere Durchgänge korrigieren Antworten und werden nicht bloß sicherer: Acht lassen höchstens 95% der Fehler des ersten übrig.</translation>
    </message>
    <message>
        <source>On hard inputs of a family never seen, every doubling of T from 1 to 8 adds a quarter of a point or more.</source>
        <translation>Bei schweren Eingaben einer nie gesehenen Familie bringt jede Verdopplung von T zwischen 1 und 8 mindestens einen Viertelpunkt.</translation>
    </message>
    <message>
        <source>The short-reach machine gains five points from one pass to four. The cause is its light cone.</source>
        <translation>Die Maschine mit kurzer Reichweite gewinnt von einem auf vier Durchgänge fünf Punkte. Die Ursache ist ihr Lichtkegel.</translation>
    </message>
    <message>
        <source>Does the same machine cope with filled shapes, where shirts, coats and pullovers differ only in detail? Look under Errors for the classes that it confuses, and whether later passes mend any of them.</source>
        <translation>Bewältigt dieselbe Maschine gefüllte Formen, bei denen sich Hemden, Mäntel und Pullover nur im Detail unterscheiden? Unter „Fehler“ sehen Sie, welche Klassen sie verwechselt und ob spätere Durchgänge etwas davon korrigieren.</translation>
    </message>
    <message>
        <source>It names at least 85% of the 10,000 test images.</source>
        <translation>Sie erkennt mindestens 85% der 10 000 Testbilder.</translation>
    </message>
    <message>
        <source>Control: coarse copies</source>
        <translation>Kontrolle: grobe Kopien</translation>
    </message>
    <message>
        <source>Four volumes in a row, whose masks have a quarter as many cells: about the parameters of Full view, and the operations of its first four passes.</source>
        <translation>Vier Volumen in Reihe, deren Masken ein Viertel der Zellen haben: etwa die Parameter von „Volle Sicht“ und die Operationen ihrer ersten vier Durchgänge.</translation>
    </message>
    <message>
        <source>Control: feed-forward</source>
        <translation>Kontrolle: Feedforward</translation>
    </message>
    <message>
        <source>Four volumes in a row, each with its own weights: the operations of four passes, and four times the parameters.</source>
        <translation>Vier Volumen in Reihe, jedes mit eigenen Gewichten: die Operationen von vier Durchgängen und viermal so viele Parameter.</translation>
    </message>
    <message>
        <source>Full view</source>
        <translation>Volle Sicht</translation>
    </message>
    <message>
        <source>This is the machine under test. Its detectors see the whole frame in one pass, so a gain from further passes is not just light arriving. It trains on five families of corruption, and is tested under 40% occlusion.</source>
        <translation>Dies ist die untersuchte Maschine. Ihre Detektoren sehen in einem Durchgang den ganzen Frame; ein Gewinn durch weitere Durchgänge ist also nicht bloß eintreffendes Licht. Sie wird auf fünf Störungsfamilien trainiert und bei 40% Verdeckung getestet.</translation>
    </message>
    <message>
        <source>Every detector sees every pixel in one pass.</source>
        <translation>Jeder Detektor sieht in einem Durchgang jedes Pixel.</translation>
    </message>
    <message>
        <source>Eight passes beat the first by two points.</source>
        <translation>Acht Durchgänge schlagen den ersten um zwei Punkte.</translation>
    </message>
    <message>
        <source>Control: inject once</source>
        <translation>Kontrolle: einmal einspeisen</translation>
    </message>
    <message>
        <source>The question enters at the first pass only, so later passes get no new light from it and must work on the state.</source>
        <translation>Die Frage wird nur im ersten Durchgang eingespeist; spätere erhalten von ihr also kein neues Licht und müssen mit dem Zustand arbeiten.</translation>
    </message>
    <message>
        <source>Kerr phase</source>
        <translation>Kerr-Phase</translation>
    </message>
    <message>
        <source>Here intensity shifts the phase and absorbs nothing, so no saturation holds the light in check. Does the machine still learn, and does its state settle? Watch the state&apos;s norm beyond the trained T.</source>
        <translation>Hier verschiebt die Intensität die Phase und absorbiert nichts; keine Sättigung hält also das Licht im Zaum. Lernt die Maschine trotzdem, und kommt ihr Zustand zur Ruhe? Beobachten Sie die Norm des Zustands jenseits des trainierten T.</translation>
    </message>
    <message>
        <source>It reads at least 97% of the 10,000 test digits.</source>
        <translation>Sie liest mindestens 97% der 10 000 Testziffern.</translation>
    </message>
    <message>
        <source>Control: light cone</source>
        <translation>Kontrolle: Lichtkegel</translation>
    </message>
    <message>
        <source>Light moves only four pixels in a pass, so the detectors must wait for it. Accuracy should rise with T because of the light cone alone. This proves that the measurement can see a gain, and is no evidence for the conjecture.</source>
        <translation>Das Licht kommt pro Durchgang nur vier Pixel weit, die Detektoren müssen also darauf warten. Die Genauigkeit sollte allein wegen des Lichtkegels mit T steigen. Das zeigt, dass die Messung einen Gewinn erkennen kann, und ist kein Beleg für die Vermutung.</translation>
    </message>
    <message>
        <source>Four passes beat one by five points, because more of the frame is inside the detectors&apos; light cone.</source>
        <translation>Vier Durchgänge schlagen einen um fünf Punkte, weil mehr vom Frame im Lichtkegel der Detektoren liegt.</translation>
    </message>
    <message>
        <source>A detector sees under a quarter of the frame in one pass.</source>
        <translation>Ein Detektor sieht in einem Durchgang weniger als ein Viertel des Frames.</translation>
    </message>
    <message>
        <source>Control: linear</source>
        <translation>Kontrolle: linear</translation>
    </message>
    <message>
        <source>With the material&apos;s response switched off, the only nonlinearity left is the detectors&apos; own |S|². How much of the accuracy of Clean MNIST survives?</source>
        <translation>Ist die Materialantwort abgeschaltet, bleibt als einzige Nichtlinearität das |S|² der Detektoren. Wie viel der Genauigkeit von „MNIST ungestört“ bleibt erhalten?</translation>
    </message>
    <message>
        <source>It stays under the 97.5% that the nonlinear machine is asked for.</source>
        <translation>Sie bleibt unter den 97.5%, die von der nichtlinearen Maschine verlangt werden.</translation>
    </message>
    <message>
        <source>Ladder: noise</source>
        <translation>Leiter: Rauschen</translation>
    </message>
    <message>
        <source>Trained on Gaussian noise of every strength up to 0.9, and tested at 0.9. Does each pass repair the state a little more? Look under Fates for its distance from the clean digit&apos;s, and under Difficulty for weaker noise.</source>
        <translation>Trainiert mit Gaußschem Rauschen jeder Stärke bis 0.9, getestet bei 0.9. Repariert jeder Durchgang den Zustand ein wenig mehr? Unter „Verläufe“ sehen Sie seinen Abstand zu dem der ungestörten Ziffer, unter „Schwierigkeit“ schwächeres Rauschen.</translation>
    </message>
    <message>
        <source>Eight passes bring the state nearer to the clean digit&apos;s than one does.</source>
        <translation>Acht Durchgänge bringen den Zustand näher an den der ungestörten Ziffer als einer.</translation>
    </message>
    <message>
        <source>Ladder: occlusion</source>
        <translation>Leiter: Verdeckung</translation>
    </message>
    <message>
        <source>Trained with up to 55% of the frame hidden, and tested at 55%. Do further passes count for more as less is left to see? Difficulty shows the gain in points and as a ratio of errors, which has no ceiling.</source>
        <translation>Trainiert mit bis zu 55% verdecktem Frame, getestet bei 55%. Zählen weitere Durchgänge umso mehr, je weniger zu sehen ist? „Schwierigkeit“ zeigt den Gewinn in Punkten und als Fehlerverhältnis, das keinen Deckeneffekt hat.</translation>
    </message>
    <message>
        <source>Eight passes leave at most nine tenths of the first pass&apos;s errors.</source>
        <translation>Acht Durchgänge lassen höchstens neun Zehntel der Fehler des ersten übrig.</translation>
    </message>
    <message>
        <source>Control: one pass</source>
        <translation>Kontrolle: ein Durchgang</translation>
    </message>
    <message>
        <source>The Full view machine, trained for one pass alone. It is a stronger baseline than the recurrent machine&apos;s own first pass, which has other work to do.</source>
        <translation>Die Maschine aus „Volle Sicht“, auf nur einen Durchgang trainiert. Sie ist ein stärkeres Referenzmodell als der erste Durchgang der rekurrenten Maschine, der noch anderes zu tun hat.</translation>
    </message>
    <message>
        <source>Your own images</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <source>Drop an IDX file on the window, or a folder with a subfolder of pictures for each of up to ten classes; until then it reads drawn digits. Does the machine tell them apart, and would it survive the phase errors of a real build?</source>
        <translation>Ziehen Sie eine IDX-Datei auf das Fenster oder einen Ordner mit je einem Bilder-Unterordner für bis zu zehn Klassen; bis dahin liest die Maschine synthetische Ziffern. Unterscheidet sie die Klassen, und überstünde sie die Phasenfehler eines realen Aufbaus?</translation>
    </message>
    <message>
        <source>It is at least ten points more accurate than always answering the commonest class.</source>
        <translation>Sie ist mindestens zehn Punkte genauer, als immer die häufigste Klasse zu nennen.</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>Can one fixed optical volume learn to read digits when its output is fed back in, pass after pass? It trains in seconds on built-in drawn digits. Watch the light gather on one detector as you scrub, then draw a digit of your own.</source>
        <translation>Kann ein festes optisches Volumen Ziffern lesen lernen, wenn seine Ausgabe Durchgang für Durchgang zurückgeführt wird? Es trainiert in Sekunden auf eingebauten synthetischen Ziffern. Sehen Sie beim Spulen, wie sich das Licht auf einem Detektor sammelt, und zeichnen Sie dann selbst eine Ziffer.</translation>
    </message>
    <message>
        <source>It reads at least 95% of the drawn test digits.</source>
        <translation>Es liest mindestens 95% der synthetischen Testziffern.</translation>
    </message>
    <message>
        <source>Passes 3 to 8 add at least one point to the accuracy after two.</source>
        <translation>Die Durchgänge 3 bis 8 steigern die Genauigkeit nach zweien um mindestens einen Punkt.</translation>
    </message>
    <message>
        <source>Control: one channel</source>
        <translation>Kontrolle: ein Kanal</translation>
    </message>
    <message>
        <source>The strictest reading of the idea: the whole state is one complex frame, with no wavelengths or polarisations side by side. With so little room, do further passes count for more?</source>
        <translation>Die strengste Lesart der Idee: Der ganze Zustand ist ein komplexer Frame, ohne parallele Wellenlängen oder Polarisationen. Zählen weitere Durchgänge bei so wenig Platz mehr?</translation>
    </message>
    <message>
        <source>It reads at least 95% of the 10,000 test digits.</source>
        <translation>Sie liest mindestens 95% der 10 000 Testziffern.</translation>
    </message>
    <message>
        <source>Ladder: unseen</source>
        <translation>Leiter: ungesehen</translation>
    </message>
    <message>
        <source>Trained on five families of corruption, and tested on a sixth, missing rows, that it has never met. Has it learned to correct errors, or only the patterns that it was shown? For another family, change both Corruption and Held out.</source>
        <translation>Auf fünf Störungsfamilien trainiert und auf einer nie gesehenen sechsten getestet: fehlenden Zeilen. Hat die Maschine gelernt, Fehler zu korrigieren, oder nur die gezeigten Muster? Ändern Sie für eine andere Familie sowohl „Störung“ als auch „Zurückgehalten“.</translation>
    </message>
    <message>
        <source>Control: wide state</source>
        <translation>Kontrolle: breiter Zustand</translation>
    </message>
    <message>
        <source>One pass through twice the channels of Full view. If this does as well, recurrence buys only what a larger state would.</source>
        <translation>Ein Durchgang durch doppelt so viele Kanäle wie bei „Volle Sicht“. Ist das ebenso gut, bringt Rekurrenz nur, was auch ein größerer Zustand brächte.</translation>
    </message>
    <message>
        <source>Three scores leak towards noisy evidence, and nothing is trained. Drag the thresholds together and the choice chatters; drag them apart and it is calm, but late. Is any stay ever shorter than Δη/L_h?</source>
        <translation>Drei Scores folgen träge einer verrauschten Evidenz, und nichts wird trainiert. Ziehen Sie die Schwellen zusammen, und die Wahl flattert; ziehen Sie sie auseinander, und sie ist ruhig, aber spät. Ist eine Verweilzeit je kürzer als Δη/L_h?</translation>
    </message>
    <message>
        <source>Δη/L_h is at least five steps.</source>
        <translation>Δη/L_h beträgt mindestens fünf Schritte.</translation>
    </message>
    <message>
        <source>No stay is shorter than Δη/L_h, or than the leak allows.</source>
        <translation>Keine Verweilzeit ist kürzer als Δη/L_h oder als das Leck erlaubt.</translation>
    </message>
    <message>
        <source>Under a triangle wave that turns at the thresholds, every stay is Δη/L_h within one step.</source>
        <translation>Bei einer Dreieckswelle, die an den Schwellen umkehrt, ist jede Verweilzeit Δη/L_h, auf einen Schritt genau.</translation>
    </message>
    <message>
        <source>The scores&apos; gain is within 1% of a/|1 − (1 − a)e^(−iω)|, for the leak a.</source>
        <translation>Die Verstärkung der Scores ist auf 1% genau a/|1 − (1 − a)e^(−iω)|, mit der Leckrate a.</translation>
    </message>
    <message>
        <source>With Δη a tenth under the scores&apos; excursion, 20 periods of a sine cause about 40 switches.</source>
        <translation>Liegt Δη ein Zehntel unter dem Hub der Scores, lösen 20 Sinusperioden etwa 40 Wechsel aus.</translation>
    </message>
    <message>
        <source>With Δη a tenth over it, they cause none.</source>
        <translation>Liegt Δη ein Zehntel darüber, lösen sie keinen aus.</translation>
    </message>
    <message>
        <source>Experts compete to forecast a series, and the latch picks one at each step. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Do the experts find its regimes?</source>
        <translation>Experten konkurrieren um die Prognose einer Zeitreihe, und das Latch wählt in jedem Schritt einen aus. Ziehen Sie für eigene Daten eine CSV-, TSV- oder HDF5-Datei auf das Fenster; bis dahin ist die Zeitreihe synthetisch. Finden die Experten ihre Regime?</translation>
    </message>
    <message>
        <source>Study: four regimes</source>
        <translation>Studie: vier Regime</translation>
    </message>
    <message>
        <source>With as many parameters, does the latch predict better than soft routing, than hard routing without hysteresis, and than a GRU? And what does it do to the switches? The free soft router has neither competition nor ridge.</source>
        <translation>Sagt das Latch bei gleich vielen Parametern besser vorher als weiches Routing, als hartes Routing ohne Hysterese und als eine GRU? Und wie wirkt es auf die Wechsel? Der freie weiche Router hat weder Wettbewerb noch Ridge.</translation>
    </message>
    <message>
        <source>Its error is below soft routing&apos;s, over the whole interval.</source>
        <translation>Der Fehler liegt unter dem des weichen Routings, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Its error is below that of hard routing without hysteresis, over the whole interval.</source>
        <translation>Der Fehler liegt unter dem des harten Routings ohne Hysterese, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>It switches at most a quarter as often as hard routing.</source>
        <translation>Es wechselt höchstens ein Viertel so oft wie hartes Routing.</translation>
    </message>
    <message>
        <source>It is right about the regime more often than hard routing, over the whole interval.</source>
        <translation>Es trifft das Regime öfter als hartes Routing, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Four regimes</source>
        <translation>Vier Regime</translation>
    </message>
    <message>
        <source>A noisy rotation switches among four hidden rates. With no labels, can each expert find one, and does the latch stop the chatter? Run, then drag the thresholds: a wider band switches less, and later.</source>
        <translation>Eine verrauschte Rotation wechselt zwischen vier verborgenen Raten. Findet ohne Labels jeder Experte eine, und stoppt das Latch das Flattern? Starten Sie und ziehen Sie dann die Schwellen: Ein breiteres Band wechselt seltener und später.</translation>
    </message>
    <message>
        <source>The active expert is that of the true regime in at least 82% of the steps.</source>
        <translation>Der aktive Experte ist in mindestens 82% der Schritte der des wahren Regimes.</translation>
    </message>
    <message>
        <source>Its squared error is at most 0.13, where the noise alone gives 0.09.</source>
        <translation>Der quadratische Fehler ist höchstens 0.13, wobei das Rauschen allein 0.09 ergibt.</translation>
    </message>
    <message>
        <source>It switches at least four times less than the same scores would without the latch.</source>
        <translation>Der Router wechselt höchstens ein Viertel so oft, wie es dieselben Scores ohne Latch täten.</translation>
    </message>
    <message>
        <source>Original formulation</source>
        <translation>Originalfassung</translation>
    </message>
    <message>
        <source>The router as it was first proposed: the scores see only the context and the state, and the experts do not compete. It is given the task and the predictions of &quot;Four regimes&quot;. Does it find the regimes by itself?</source>
        <translation>Der Router, wie er zuerst vorgeschlagen wurde: Die Scores sehen nur Kontext und Zustand, und die Experten konkurrieren nicht. Er erhält die Aufgabe und die Vorhersagen von „Vier Regime“. Findet er die Regime von selbst?</translation>
    </message>
    <message>
        <source>Study: sweep of Δη and τ_h/τ_x</source>
        <translation>Studie: Sweep über Δη und τ_h/τ_x</translation>
    </message>
    <message>
        <source>A router is trained at each width of the band about 0.3 and each timescale of the scores, with τ_x = 1. Do the switches fall sharply as the band widens, and what does that cost in error?</source>
        <translation>Für jede Breite des Bandes um 0.3 und jede Zeitskala der Scores wird ein Router trainiert, mit τ_x = 1. Nehmen die Wechsel mit breiterem Band stark ab, und wie viel Fehler kostet das?</translation>
    </message>
    <message>
        <source>At τ_h/τ_x = 2, a band of 0.2 has at most half the switches of a band of 0.02.</source>
        <translation>Bei τ_h/τ_x = 2 hat ein Band von 0.2 höchstens halb so viele Wechsel wie eines von 0.02.</translation>
    </message>
    <message>
        <source>And its error is no higher.</source>
        <translation>Und sein Fehler ist nicht größer.</translation>
    </message>
    <message>
        <source>Where the bounds are longest, no stay in any seed is shorter than they are.</source>
        <translation>Wo die Schranken am längsten sind, unterschreitet sie keine Verweilzeit in irgendeinem Seed.</translation>
    </message>
    <message>
        <source>Study: transformer</source>
        <translation>Studie: Transformer</translation>
    </message>
    <message>
        <source>A small causal transformer encodes the four-regime signal, and four heads predict from it. With the same encoder and heads, does routing with hysteresis predict better than soft routing?</source>
        <translation>Ein kleiner kausaler Transformer codiert das Vier-Regime-Signal, und vier Köpfe sagen daraus vorher. Ist bei gleichem Encoder und gleichen Köpfen Routing mit Hysterese genauer als weiches Routing?</translation>
    </message>
    <message>
        <source>In no seed does one head do all the work.</source>
        <translation>In keinem Seed macht ein Kopf die ganze Arbeit.</translation>
    </message>
    <message>
        <source>The active head is that of the true regime in at least 82% of the steps.</source>
        <translation>Der aktive Kopf ist in mindestens 82% der Schritte der des wahren Regimes.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>An untrained layer reads a wave under a clock that you draw. Where g(t) is flat the state should freeze, where it jumps the state should leap, and a reset should start it afresh. Drag the points, or pick a tool and click.</source>
        <translation>Eine untrainierte Schicht liest eine Welle unter einer Uhr, die Sie zeichnen. Wo g(t) flach ist, sollte der Zustand einfrieren, wo es springt, sollte er springen, und ein Reset sollte ihn neu starten. Ziehen Sie die Punkte oder wählen Sie ein Werkzeug und klicken Sie.</translation>
    </message>
    <message>
        <source>Under f = −λz one step multiplies z by 1/(1 + λδ), from δ = 0.01 to 1000.</source>
        <translation>Mit f = −λz multipliziert ein Schritt z mit 1/(1 + λδ), von δ = 0.01 bis 1000.</translation>
    </message>
    <message>
        <source>δ = 0 leaves every unit as it was, bit for bit.</source>
        <translation>δ = 0 lässt jede Einheit bitgenau unverändert.</translation>
    </message>
    <message>
        <source>Five implicit steps of δ = 1000 leave less of z than there was.</source>
        <translation>Fünf implizite Schritte mit δ = 1000 verkleinern z.</translation>
    </message>
    <message>
        <source>Five explicit ones multiply it by over 10¹⁴.</source>
        <translation>Fünf explizite multiplizieren es mit über 10¹⁴.</translation>
    </message>
    <message>
        <source>Study: dormancy</source>
        <translation>Studie: Ruhephasen</translation>
    </message>
    <message>
        <source>The same twenty events lie among more and more inactive intervals. From what share on does the layer train faster than Euler with one step in each interval, or with steps that ignore the intervals? Run it on an idle machine.</source>
        <translation>Dieselben zwanzig Ereignisse liegen zwischen immer mehr inaktiven Intervallen. Ab welchem Anteil trainiert die Schicht schneller als Euler mit einem Schritt je Intervall oder mit Schritten, die die Intervalle ignorieren? Führen Sie die Studie auf einem unbelasteten Rechner aus.</translation>
    </message>
    <message>
        <source>With 80% inactive it trains faster than Euler, over the whole interval.</source>
        <translation>Bei 80% Inaktivität trainiert sie schneller als Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>With 5% inactive there is nothing to skip, and it is slower.</source>
        <translation>Bei 5% Inaktivität gibt es nichts zu überspringen, und sie ist langsamer.</translation>
    </message>
    <message>
        <source>From 180 to 1,980 inactive intervals, its time grows by under 10%.</source>
        <translation>Von 180 auf 1980 inaktive Intervalle wächst ihre Zeit um weniger als 10%.</translation>
    </message>
    <message>
        <source>At 99% it also trains faster than an Euler whose steps ignore the intervals, over the whole interval.</source>
        <translation>Bei 99% trainiert sie auch schneller als Euler mit Schritten, die die Intervalle ignorieren, im ganzen Konfidenzintervall.</translation>
    </message>
    <message>
        <source>At 99% its accuracy is not below Euler&apos;s by more than a point, over the whole interval.</source>
        <translation>Bei 99% liegt ihre Genauigkeit höchstens einen Punkt unter der von Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Event-coded MNIST</source>
        <translation>MNIST ereigniscodiert</translation>
    </message>
    <message>
        <source>Each digit is thresholded, and becomes one event for each change from pixel to pixel: about 53 in place of 784 steps. The layer flows through each run and jumps at its end. How much of MNIST can it read from that?</source>
        <translation>Jede Ziffer wird binarisiert und ergibt ein Ereignis je Wechsel von Pixel zu Pixel: etwa 53 statt 784 Schritte. Die Schicht fließt durch jede Folge gleicher Pixel und springt an deren Ende. Wie viel von MNIST kann sie daraus lesen?</translation>
    </message>
    <message>
        <source>At least 98.1% are right after ten epochs.</source>
        <translation>Nach zehn Epochen sind mindestens 98.1% richtig.</translation>
    </message>
    <message>
        <source>Every solve converges.</source>
        <translation>Jeder Löseraufruf konvergiert.</translation>
    </message>
    <message>
        <source>Event stream</source>
        <translation>Ereignisstrom</translation>
    </message>
    <message>
        <source>Twenty events fall in 100 intervals, and the clock stands still in the other 80. Which came first, A or B, and which after the longer wait? Run, then raise the inactive share and see on the Cost tab who pays for it.</source>
        <translation>Zwanzig Ereignisse fallen in 100 Intervalle, in den übrigen 80 steht die Uhr. Was kam zuerst, A oder B, und was nach der längeren Wartezeit? Starten Sie, erhöhen Sie dann den inaktiven Anteil und sehen Sie unter „Aufwand“, wer dafür bezahlt.</translation>
    </message>
    <message>
        <source>At least 95% are right, where counting gives 25% and the order alone 50%.</source>
        <translation>Mindestens 95% sind richtig, wobei Zählen 25% und die Reihenfolge allein 50% ergibt.</translation>
    </message>
    <message>
        <source>It takes one flow and one jump for each event, and nothing else.</source>
        <translation>Sie braucht je Ereignis einen Fluss und einen Sprung, sonst nichts.</translation>
    </message>
    <message>
        <source>Study: event stream</source>
        <translation>Studie: Ereignisstrom</translation>
    </message>
    <message>
        <source>Is the layer as accurate as Euler with eight steps in every interval, for a twentieth of the transitions and a sixth of the time? Each baseline runs at the layer&apos;s width and at its operations, and Euler also on larger steps.</source>
        <translation>Ist die Schicht so genau wie Euler mit acht Schritten je Intervall, bei einem Zwanzigstel der Übergänge und einem Sechstel der Zeit? Jedes Referenzmodell läuft mit der Breite der Schicht und mit ihrer Zahl an Operationen, Euler auch mit größeren Schritten.</translation>
    </message>
    <message>
        <source>Its accuracy is not below Euler&apos;s by more than half a point, over the whole interval.</source>
        <translation>Ihre Genauigkeit liegt höchstens einen halben Punkt unter der von Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>It takes at most a twentieth of Euler&apos;s transitions.</source>
        <translation>Sie braucht höchstens ein Zwanzigstel der Übergänge von Euler.</translation>
    </message>
    <message>
        <source>It trains in at most a sixth of Euler&apos;s time.</source>
        <translation>Sie trainiert in höchstens einem Sechstel der Zeit von Euler.</translation>
    </message>
    <message>
        <source>It trains faster than Euler with steps of half the mean wait, over the whole interval.</source>
        <translation>Sie trainiert schneller als Euler mit Schritten von der halben mittleren Wartezeit, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>It is more accurate than smoothed event windows, over the whole interval.</source>
        <translation>Sie ist genauer als geglättete Ereignisfenster, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>It is more accurate than its own jump map alone, over the whole interval.</source>
        <translation>Sie ist genauer als ihre eigene Sprungabbildung allein, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Without the wait as an input, the layer gets at most 55% right.</source>
        <translation>Ohne die Wartezeit als Eingabe liegt die Schicht zu höchstens 55% richtig.</translation>
    </message>
    <message>
        <source>Each row is an event, and the waits between rows are the clock, so gaps need no filling. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Does it beat repeating the latest value?</source>
        <translation>Jede Zeile ist ein Ereignis, und die Wartezeiten zwischen den Zeilen sind die Uhr; Lücken müssen also nicht gefüllt werden. Ziehen Sie für eigene Daten eine CSV-, TSV- oder HDF5-Datei auf das Fenster; bis dahin ist die Zeitreihe synthetisch. Schlägt die Schicht das Wiederholen des letzten Werts?</translation>
    </message>
    <message>
        <source>Gradient check</source>
        <translation>Gradientenprüfung</translation>
    </message>
    <message>
        <source>The adjoint keeps one state for each transition, and none of the solver&apos;s iterates. Through three layers, flats, jumps and a reset, is its gradient exact? The original formulation&apos;s adjoint stands beside it.</source>
        <translation>Die Adjungierte speichert einen Zustand je Übergang und keine Iterierten des Lösers. Ist ihr Gradient über drei Schichten, Plateaus, Sprünge und einen Reset hinweg exakt? Daneben steht die Adjungierte der Originalfassung.</translation>
    </message>
    <message>
        <source>In double precision it is within 10⁻⁶ of central differences.</source>
        <translation>In doppelter Genauigkeit stimmt sie auf 10⁻⁶ mit zentralen Differenzen überein.</translation>
    </message>
    <message>
        <source>And of autograd through every iterate.</source>
        <translation>Ebenso mit Autograd durch alle Iterierten.</translation>
    </message>
    <message>
        <source>The fused floats that training uses are within 10⁻⁴ of it.</source>
        <translation>Die Fused Floats des Trainings stimmen auf 10⁻⁴ mit ihr überein.</translation>
    </message>
    <message>
        <source>With its indices as first written, the adjoint is off by more than 10%.</source>
        <translation>Mit den ursprünglichen Indizes weicht die Adjungierte um mehr als 10% ab.</translation>
    </message>
    <message>
        <source>Study: MNIST</source>
        <translation>Studie: MNIST</translation>
    </message>
    <message>
        <source>On event-coded, sequential and permuted MNIST, after a short training at width 32: is the layer as accurate as Euler with a step for every pixel, and does its flow add anything to a GRU on the same events?</source>
        <translation>Auf ereigniscodiertem, sequenziellem und permutiertem MNIST, nach kurzem Training mit Breite 32: Ist die Schicht so genau wie Euler mit einem Schritt je Pixel, und bringt ihr Fluss etwas gegenüber einer GRU auf denselben Ereignissen?</translation>
    </message>
    <message>
        <source>On event-coded MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>Auf ereigniscodiertem MNIST liegt sie höchstens einen Punkt unter Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>On sequential MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>Auf sequenziellem MNIST liegt sie höchstens einen Punkt unter Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>On permuted MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>Auf permutiertem MNIST liegt sie höchstens einen Punkt unter Euler, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>On event-coded MNIST it beats a GRU of equal operations, over the whole interval.</source>
        <translation>Auf ereigniscodiertem MNIST schlägt sie eine GRU mit gleich vielen Operationen, im ganzen Intervall.</translation>
    </message>
    <message>
        <source>Permuted MNIST</source>
        <translation>Permutiertes MNIST</translation>
    </message>
    <message>
        <source>The pixels come in one fixed random order, and the clock jumps at each lit one. To know where a pixel lies, the layer must add up all its waits. Does skipping the black pixels still pay?</source>
        <translation>Die Pixel kommen in einer festen zufälligen Reihenfolge, und die Uhr springt bei jedem hellen. Um zu wissen, wo ein Pixel liegt, muss die Schicht alle Wartezeiten aufsummieren. Lohnt es sich noch, die schwarzen Pixel zu überspringen?</translation>
    </message>
    <message>
        <source>At least 85% are right after three epochs.</source>
        <translation>Nach drei Epochen sind mindestens 85% richtig.</translation>
    </message>
    <message>
        <source>The pixels come one by one. The clock stands still on the black ones, about four in five, and jumps at each lit one. Nothing is lost, since the layer is told how long it waited.</source>
        <translation>Die Pixel kommen einzeln. Bei den schwarzen, etwa vier von fünf, steht die Uhr, bei jedem hellen springt sie. Nichts geht verloren, da die Schicht erfährt, wie lange sie gewartet hat.</translation>
    </message>
    <message>
        <source>At least 97% are right after three epochs.</source>
        <translation>Nach drei Epochen sind mindestens 97% richtig.</translation>
    </message>
    <message>
        <source>A replay changes nothing but where the files are. To change %1, use reclab fork.</source>
        <translation>Eine Wiederholung ändert nur den Ort der Dateien. Um %1 zu ändern, verwenden Sie reclab fork.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Wiederholung läuft</translation>
    </message>
    <message>
        <source>A figure&apos;s file names its own views and settings. Give --out, and at most --set page.KEY=VALUE.</source>
        <translation>Die Datei einer Abbildung nennt ihre Ansichten und Einstellungen selbst. Geben Sie --out an und höchstens --set page.KEY=VALUE.</translation>
    </message>
    <message>
        <source>Limits are two numbers, the lower first, as in 0, 2.5. &quot;%1&quot; is not.</source>
        <translation>Grenzen sind zwei Zahlen, die kleinere zuerst, etwa 0, 2.5. „%1“ passt nicht.</translation>
    </message>
    <message>
        <source>In place of the view&apos;s own. Write S_{t+1} for a subscript and x^{2} for a superscript, or a dash for nothing at all.</source>
        <translation>Ersetzt den Text der Ansicht. S_{t+1} stellt tief, x^{2} stellt hoch, und ein Bindestrich lässt den Text weg.</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1-Beschriftung</translation>
    </message>
    <message>
        <source>%1 limits</source>
        <translation>%1-Grenzen</translation>
    </message>
    <message>
        <source>The two ends of the axis, as in 0, 2.5.</source>
        <translation>Die beiden Enden der Achse, etwa 0, 2.5.</translation>
    </message>
    <message>
        <source>%1 scale</source>
        <translation>%1-Skala</translation>
    </message>
    <message>
        <source>With auto, the view decides.</source>
        <translation>Bei auto entscheidet die Ansicht.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>At 0, as much as the panels need.</source>
        <translation>Bei 0 so viel, wie die Teilbilder brauchen.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Of the labels. Lines and points grow with it.</source>
        <translation>Der Beschriftungen. Linien und Punkte wachsen mit.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Of a PNG file. A GIF has at most 144.</source>
        <translation>Einer PNG-Datei. Ein GIF hat höchstens 144.</translation>
    </message>
    <message>
        <source>Letter the panels</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>(a), (b), (c), where there are several.</source>
        <translation>(a), (b), (c), wenn es mehrere Teilbilder gibt.</translation>
    </message>
    <message>
        <source>Name the source</source>
        <translation>Quelle nennen</translation>
    </message>
    <message>
        <source>Whether a line at the foot names the data and the run.</source>
        <translation>Ob eine Fußzeile die Daten und den Lauf nennt.</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>In meiner Sprache</translation>
    </message>
    <message>
        <source>Whether its words are in the window&apos;s language, and not in English.</source>
        <translation>Ob die Texte in der Sprache des Fensters statt auf Englisch stehen.</translation>
    </message>
    <message>
        <source>%1 must be above 0 on a logarithmic axis.</source>
        <translation>%1 muss auf einer logarithmischen Achse über 0 liegen.</translation>
    </message>
    <message>
        <source>At 0, as much as the panels need. One column of a journal is about 85, and two are 180.</source>
        <translation>Bei 0 so viel, wie die Teilbilder brauchen. Eine Zeitschriftenspalte hat etwa 85, zwei haben 180.</translation>
    </message>
    <message>
        <source>Panels in a row</source>
        <translation>Teilbilder je Zeile</translation>
    </message>
    <message>
        <source>At 0, as many as the view has and the width allows.</source>
        <translation>Bei 0 so viele, wie die Ansicht hat und die Breite zulässt.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>So many times along the sequence make a contact sheet, or the frames of a GIF. At 0 a page has the one on show, and a GIF up to 64.</source>
        <translation>So viele Zeitpunkte der Sequenz ergeben einen Kontaktbogen oder die Frames eines GIF. Bei 0 zeigt eine Seite den aktuellen, ein GIF bis zu 64.</translation>
    </message>
    <message>
        <source>Only panel</source>
        <translation>Nur Teilbild</translation>
    </message>
    <message>
        <source>Which of the view&apos;s panels to keep, counted from 1. At 0 it is all of them.</source>
        <translation>Welches Teilbild der Ansicht bleibt, ab 1 gezählt. Bei 0 bleiben alle.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The chosen view</source>
        <translation>Die gewählte Ansicht</translation>
    </message>
    <message>
        <source>The view has no panel %1. It has %2.</source>
        <translation>Die Ansicht hat kein Teilbild %1. Sie hat %2.</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>The figure has no panel yet.</source>
        <translation>Die Abbildung hat noch kein Teilbild.</translation>
    </message>
    <message>
        <source>This figure is the same at every step, so it has no frames. Choose a view that the scrubber changes.</source>
        <translation>Diese Abbildung ist in jedem Schritt gleich und hat daher keine Frames. Wählen Sie eine Ansicht, die der Zeitregler ändert.</translation>
    </message>
    <message>
        <source>%1, in %2 frames</source>
        <translation>%1, in %2 Frames</translation>
    </message>
    <message>
        <source>Several views</source>
        <translation>Mehrere Ansichten</translation>
    </message>
    <message>
        <source>t = %1 · %2</source>
        <translation>t = %1 · %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be a list of numbers.</source>
        <translation>%1 muss eine Liste von Zahlen sein.</translation>
    </message>
    <message>
        <source>%1 must be a list of texts in quotes.</source>
        <translation>%1 muss eine Liste von Texten in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>A panel needs a view, and either runs or a study.</source>
        <translation>Ein Teilbild braucht eine Ansicht und entweder Läufe oder eine Studie.</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>a figure</source>
        <translation>eine Abbildung</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 panels, each under a line [[panels]].</source>
        <translation>%1 muss 1 bis %2 Teilbilder haben, jedes unter einer Zeile [[panels]].</translation>
    </message>
    <message>
        <source>Panel %1 of %2: %3</source>
        <translation>Teilbild %1 von %2: %3</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>system</source>
        <translation>System</translation>
    </message>
    <message>
        <source>live edits</source>
        <translation>Live-Änderungen</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The view that is overlaid</source>
        <translation>Die überlagerte Ansicht</translation>
    </message>
    <message>
        <source>The view that is shown side by side</source>
        <translation>Die nebeneinander gezeigte Ansicht</translation>
    </message>
    <message>
        <source>What differs between the runs</source>
        <translation>Worin sich die Läufe unterscheiden</translation>
    </message>
    <message>
        <source>Open a run, a preset, a study or a figure</source>
        <translation>Lauf, Vorlage, Studie oder Abbildung öffnen</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>As wide as it needs</source>
        <translation>So breit wie nötig</translation>
    </message>
    <message>
        <source>One column, 85 mm</source>
        <translation>Eine Spalte, 85 mm</translation>
    </message>
    <message>
        <source>Two columns, 180 mm</source>
        <translation>Zwei Spalten, 180 mm</translation>
    </message>
    <message>
        <source>Another width</source>
        <translation>Andere Breite</translation>
    </message>
    <message>
        <source>The figure&apos;s views</source>
        <translation>Die Ansichten der Abbildung</translation>
    </message>
    <message>
        <source>Add a view of this run</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>For another run&apos;s, right-click it in the window and choose Add to the figure.</source>
        <translation>Für die eines anderen Laufs: im Fenster rechtsklicken und „Zur Abbildung hinzufügen“ wählen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save its recipe…</source>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A small TOML file, from which reclab export or this window draws the figure again.</source>
        <translation>Eine kleine TOML-Datei, aus der reclab export oder dieses Fenster die Abbildung erneut zeichnet.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Animiertes GIF (*.gif)</translation>
    </message>
    <message>
        <source>Save the figure&apos;s recipe</source>
        <translation>Rezept der Abbildung speichern</translation>
    </message>
    <message>
        <source>Figure (*.toml)</source>
        <translation>Abbildung (*.toml)</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>Zur Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>Meine Vorlagen</translation>
    </message>
    <message>
        <source>%1 · fork %2</source>
        <translation>%1 · Zweig %2</translation>
    </message>
    <message>
        <source>← and → scrub, Space plays, the wheel zooms a plot, and a right click exports it. F1 opens the manual.</source>
        <translation>← und → spulen, die Leertaste spielt ab, das Mausrad zoomt ein Diagramm, ein Rechtsklick exportiert es. F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Run %1 goes on from step %2 of run %3. Ctrl+K compares them.</source>
        <translation>Lauf %1 setzt bei Schritt %2 von Lauf %3 fort. Strg+K vergleicht beide.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Manual for this workbench</source>
        <translation>&amp;Handbuch zu diesem Arbeitsplatz</translation>
    </message>
    <message>
        <source>A short &amp;tour</source>
        <translation>Kurzer &amp;Rundgang</translation>
    </message>
    <message>
        <source>The window and its &amp;keys</source>
        <translation>Das Fenster und seine &amp;Tasten</translation>
    </message>
    <message>
        <source>%1

%2</source>
        <translation>%1

%2</translation>
    </message>
    <message>
        <source>The German and Chinese words are machine-translated.</source>
        <translation>Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Browse and compare runs…</source>
        <translation>Läufe durchsuchen und &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Save these settings as a &amp;preset…</source>
        <translation>Einstellungen als V&amp;orlage speichern…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Copy the &amp;command line</source>
        <translation>&amp;Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Copied, with these settings from the first step on; reclab replay repeats the live edits: %1</source>
        <translation>Kopiert, mit diesen Einstellungen ab dem ersten Schritt; reclab replay wiederholt die Live-Änderungen: %1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>Go to the p&amp;resets</source>
        <translation>Zu den &amp;Vorlagen</translation>
    </message>
    <message>
        <source>Go to the &amp;figures</source>
        <translation>Zu den &amp;Abbildungen</translation>
    </message>
    <message>
        <source>Go to the &amp;parameters</source>
        <translation>Zu den &amp;Parametern</translation>
    </message>
    <message>
        <source>&amp;Earlier checkpoint</source>
        <translation>&amp;Früherer Checkpoint</translation>
    </message>
    <message>
        <source>&amp;Later checkpoint</source>
        <translation>S&amp;päterer Checkpoint</translation>
    </message>
    <message>
        <source>Fork &amp;without the later edits</source>
        <translation>Abzweigen &amp;ohne die späteren Änderungen</translation>
    </message>
    <message>
        <source>Compare the &amp;open runs</source>
        <translation>Offene &amp;Läufe vergleichen</translation>
    </message>
    <message>
        <source>Save these settings as a preset</source>
        <translation>Einstellungen als Vorlage speichern</translation>
    </message>
    <message>
        <source>Preset (*.toml)</source>
        <translation>Vorlage (*.toml)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Filter by any word</source>
        <translation>Nach einem Wort filtern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare the selected</source>
        <translation>Auswahl vergleichen</translation>
    </message>
    <message>
        <source>Double-click a name or a note to write it. Ctrl-click selects several runs.</source>
        <translation>Ein Doppelklick bearbeitet Namen oder Notiz. Strg-Klick wählt mehrere Läufe.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, offen</translation>
    </message>
    <message>
        <source>%1, from %2 at step %3</source>
        <translation>%1, von %2 bei Schritt %3</translation>
    </message>
    <message>
        <source>Select from 2 to %1 runs, with Ctrl or Shift.</source>
        <translation>Wählen Sie mit Strg oder Umschalt 2 bis %1 Läufe.</translation>
    </message>
    <message>
        <source>Rewound: change a setting, then Fork.</source>
        <translation>Zurückgespult: Einstellung ändern, dann abzweigen.</translation>
    </message>
    <message>
        <source>Predictions, as tested at the end (on %1, %2)</source>
        <translation>Vorhersagen, am Ende geprüft (auf %1, %2)</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Abzweigen</translation>
    </message>
    <message>
        <source>Train on from the step on show, with the settings on show, as a new run beside this one (F4)</source>
        <translation>Ab dem gezeigten Schritt mit den gezeigten Einstellungen als neuer Lauf weitertrainieren (F4)</translation>
    </message>
    <message>
        <source>Shows the model as it was at an earlier step (Ctrl+← and Ctrl+→)</source>
        <translation>Zeigt das Modell, wie es bei einem früheren Schritt war (Strg+← und Strg+→)</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
    <message>
        <source>Moves along the passes or the sequence (← and →, and Space plays)</source>
        <translation>Geht die Durchgänge oder die Sequenz entlang (← und →; die Leertaste spielt ab)</translation>
    </message>
    <message>
        <source>now: step %1</source>
        <translation>jetzt: Schritt %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Run a fork</source>
        <translation>Zweig starten</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Stören</translation>
    </message>
    <message>
        <source>While this is down, a click in the portrait kicks the pair there, at the step on show</source>
        <translation>Solange dies gedrückt ist, stößt ein Klick ins Phasenporträt das Paar im gezeigten Schritt dorthin</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Paint on a channel to disturb this frame</source>
        <translation>Malen Sie auf einen Kanal, um diesen Frame zu stören</translation>
    </message>
    <message>
        <source>Paint on a channel above to disturb that frame</source>
        <translation>Malen Sie oben auf einen Kanal, um jenen Frame zu stören</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>strength </source>
        <translation>Stärke </translation>
    </message>
    <message>
        <source>The kick&apos;s size, against that of the state</source>
        <translation>Die Größe des Stoßes, gemessen an der des Zustands</translation>
    </message>
    <message>
        <source>Kick the state at the scrubber</source>
        <translation>Zustand am Zeitregler anstoßen</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Die Animation ließ sich nicht kodieren.</translation>
    </message>
    <message>
        <source>The picture would have %1 by %2 dots. Lower page.dpi, or its size.</source>
        <translation>Das Bild hätte %1 mal %2 Punkte. Verringern Sie page.dpi oder seine Größe.</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .pdf, .svg, .png, .gif, .csv or .json.</source>
        <translation>Export nach %1 nicht möglich: Der Name muss auf .pdf, .svg, .png, .gif, .csv oder .json enden.</translation>
    </message>
    <message>
        <source>%1, %2
%3: %4</source>
        <translation>%1, %2
%3: %4</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Reset the axes</source>
        <translation>Achsen zurücksetzen</translation>
    </message>
    <message>
        <source>Logarithmic x axis</source>
        <translation>Logarithmische x-Achse</translation>
    </message>
    <message>
        <source>Logarithmic y axis</source>
        <translation>Logarithmische y-Achse</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as data</source>
        <translation>Als Daten kopieren</translation>
    </message>
    <message>
        <source>The disturbed state diverged</source>
        <translation>Der gestörte Zustand ist divergiert</translation>
    </message>
    <message>
        <source>The poke has grown %1 times by the end</source>
        <translation>Die Störung ist am Ende auf das %1-Fache gewachsen</translation>
    </message>
    <message>
        <source>distance between the states</source>
        <translation>Abstand der Zustände</translation>
    </message>
    <message>
        <source>undisturbed</source>
        <translation>ungestört</translation>
    </message>
    <message>
        <source>kicked</source>
        <translation>angestoßen</translation>
    </message>
    <message>
        <source>A kicked path beside the undisturbed one</source>
        <translation>Eine angestoßene Bahn neben der ungestörten</translation>
    </message>
    <message>
        <source>A random kick of %1% of the state, at step %2</source>
        <translation>Ein zufälliger Stoß von %1% des Zustands, bei Schritt %2</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>right eigenvector</source>
        <translation>Rechtseigenvektor</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>A kicked pair beside the undisturbed one</source>
        <translation>Ein angestoßenes Paar neben dem ungestörten</translation>
    </message>
    <message>
        <source>Kicked at step %1</source>
        <translation>Angestoßen bei Schritt %1</translation>
    </message>
    <message>
        <source>A painted frame beside the undisturbed one</source>
        <translation>Ein übermalter Frame neben dem ungestörten</translation>
    </message>
    <message>
        <source>Undisturbed</source>
        <translation>Ungestört</translation>
    </message>
    <message>
        <source>Painted on at pass %1</source>
        <translation>Übermalt bei Durchgang %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>did not hold</source>
        <translation>nicht bestätigt</translation>
    </message>
    <message>
        <source>The most earlier checkpoints that the run keeps, thinned with age, to rewind and fork from.</source>
        <translation>So viele frühere Checkpoints behält der Lauf höchstens, mit dem Alter ausgedünnt, zum Zurückspulen und Abzweigen.</translation>
    </message>
    <message>
        <source>Their memory</source>
        <translation>Ihr Speicher</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>The most that the earlier checkpoints take together, in memory and in the file, at 12 bytes for each weight.</source>
        <translation>So viel belegen die früheren Checkpoints zusammen höchstens, im Speicher und in der Datei, bei 12 Byte je Gewicht.</translation>
    </message>
    <message>
        <source>The run has no checkpoint at step %1. It has them at %2.</source>
        <translation>Der Lauf hat bei Schritt %1 keinen Checkpoint. Er hat welche bei %2.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Left of the poke at the end: %1%</source>
        <translation>Rest der Störung am Ende: %1%</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>nothing earlier</source>
        <translation>nichts Früheres</translation>
    </message>
    <message>
        <source>With a single pass, no answer can change.</source>
        <translation>Bei nur einem Durchgang kann sich keine Antwort ändern.</translation>
    </message>
    <message>
        <source>There are more names than runs.</source>
        <translation>Es gibt mehr Namen als Läufe.</translation>
    </message>
    <message>
        <source>Settings are being tried on only some of these runs, and a recipe cannot say that. Undo them first.</source>
        <translation>Nur an einigen dieser Läufe werden Einstellungen erprobt, und das kann ein Rezept nicht ausdrücken. Machen Sie sie zuerst rückgängig.</translation>
    </message>
    <message>
        <source>The panels do not fit on this page. Make it larger, or the font smaller.</source>
        <translation>Die Teilbilder passen nicht auf diese Seite. Vergrößern Sie sie oder verkleinern Sie die Schrift.</translation>
    </message>
    <message>
        <source>Cannot load LibTorch: %1.</source>
        <translation>LibTorch lässt sich nicht laden: %1.</translation>
    </message>
    <message>
        <source>This processor offers %1, and not %2.</source>
        <translation>Dieser Prozessor bietet %1, aber nicht %2.</translation>
    </message>
    <message>
        <source>--slurm needs Slurm&apos;s %1, which is not on the PATH.</source>
        <translation>--slurm braucht das Slurm-Programm %1, das nicht im PATH liegt.</translation>
    </message>
    <message>
        <source>Slurm says: %1</source>
        <translation>Slurm meldet: %1</translation>
    </message>
    <message>
        <source>Slurm still has jobs for %1. Wait for them, or use: scancel %2</source>
        <translation>Slurm hat noch Jobs für %1. Warten Sie darauf, oder verwenden Sie: scancel %2</translation>
    </message>
    <message>
        <source>This task was stopped, or its tuning is not done. Submit the study again.</source>
        <translation>Dieser Teiljob wurde gestoppt, oder seine Abstimmung ist nicht fertig. Reichen Sie die Studie erneut ein.</translation>
    </message>
    <message>
        <source>--task is for a study&apos;s folder.</source>
        <translation>--task gilt nur für den Ordner einer Studie.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>The run names %1, which is not read without your say.</source>
        <translation>Der Lauf nennt %1; ohne Ihre Zustimmung wird das nicht gelesen.</translation>
    </message>
    <message>
        <source>These runs were cut short, and can go on from their last save:%1</source>
        <translation>Diese Läufe wurden unterbrochen und lassen sich ab der letzten Sicherung fortsetzen:%1</translation>
    </message>
    <message>
        <source>Another process is writing %1. Wait for it, or stop it.</source>
        <translation>Ein anderer Prozess schreibt %1. Warten Sie darauf, oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>To allow it, add: --set &quot;%1=%2&quot;</source>
        <translation>Um es zu erlauben, ergänzen Sie: --set "%1=%2"</translation>
    </message>
    <message>
        <source>These settings would take about %1 GB of memory, and there is room for %2 GB. Lower %3.</source>
        <translation>Diese Einstellungen bräuchten etwa %1 GB Speicher, und Platz ist für %2 GB. Verringern Sie %3.</translation>
    </message>
    <message>
        <source>%1 has been damaged or altered since it was saved. If that was on purpose, delete its attribute &quot;%2&quot;.</source>
        <translation>%1 wurde seit dem Speichern beschädigt oder verändert. Falls das Absicht war, löschen Sie das Attribut „%2“.</translation>
    </message>
    <message>
        <source>it is truncated, or its text is damaged.</source>
        <translation>die Datei ist abgeschnitten, oder ihr Text ist beschädigt.</translation>
    </message>
    <message>
        <source>train.batch, or the model&apos;s size</source>
        <translation>train.batch oder die Größe des Modells</translation>
    </message>
</context>
</TS>
