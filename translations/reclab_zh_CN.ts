<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>reclab</name>
    <message>
        <source>--seed must be a whole number from 0 to 2^64 - 1, not &quot;%1&quot;.</source>
        <translation>--seed 必须是 0 到 2^64 - 1 之间的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>未知命令“%1”。</translation>
    </message>
    <message>
        <source>%1. See reclab --help.</source>
        <translation>%1。请参阅 reclab --help。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 样本/秒</translation>
    </message>
    <message>
        <source>The run is in %1 instead.</source>
        <translation>运行已改存到 %1。</translation>
    </message>
    <message>
        <source>The run so far is in %1.</source>
        <translation>目前为止的运行保存在 %1。</translation>
    </message>
    <message>
        <source>To go on: reclab resume &quot;%1&quot; --set train.learning_rate=RATE</source>
        <translation>如需继续：reclab resume &quot;%1&quot; --set train.learning_rate=RATE</translation>
    </message>
    <message>
        <source>Stopped at step %1. To go on: reclab resume &quot;%2&quot;</source>
        <translation>已在第 %1 步停止。如需继续：reclab resume &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to overwrite it.</source>
        <translation>%1 已存在。请另选名称，或加上 --force 以覆盖。</translation>
    </message>
    <message>
        <source>%1 is no preset. For a run file, use reclab resume or reclab eval.</source>
        <translation>%1 不是预设。对于运行文件，请使用 reclab resume 或 reclab eval。</translation>
    </message>
    <message>
        <source>There is no display to show %1 on. Without one, use reclab eval or reclab export.</source>
        <translation>没有可显示 %1 的图形界面。此时请使用 reclab eval 或 reclab export。</translation>
    </message>
    <message>
        <source>There is no display, so %1 trains in the terminal.</source>
        <translation>没有图形界面，因此 %1 将在终端中训练。</translation>
    </message>
    <message>
        <source>%1 has finished training. Use reclab eval to try other settings on it.</source>
        <translation>%1 已完成训练。可用 reclab eval 尝试其他设置。</translation>
    </message>
    <message>
        <source>%1 has already finished.</source>
        <translation>%1 已经完成。</translation>
    </message>
    <message>
        <source>%1 cannot change on a trained model. Set it in reclab run.</source>
        <translation>已训练的模型不能更改 %1。请在 reclab run 中设置。</translation>
    </message>
    <message>
        <source>--predictions is for a run whose task.kind is forecast.</source>
        <translation>--predictions 仅适用于 task.kind 为 forecast 的运行。</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1/%2 次运行</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 runs in %2: %3.</source>
        <translation>%1 正在 %2 中运行：%3。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>%1 is neither a preset, a TOML file nor a study&apos;s folder.</source>
        <translation>%1 不是预设、TOML 文件或研究文件夹。</translation>
    </message>
    <message>
        <source>Stopped with %1 of %2 runs done. The same command goes on from here.</source>
        <translation>已停止，完成了 %1/%2 次运行。再次执行同一命令即可继续。</translation>
    </message>
    <message>
        <source>Everything: one long table, JSON, or a report with the verdict</source>
        <translation>全部内容：一张长表、JSON，或含结论的报告</translation>
    </message>
    <message>
        <source>%1, as a table</source>
        <translation>%1（表格）</translation>
    </message>
    <message>
        <source>A study is exported as it was run, so --set does not apply.</source>
        <translation>研究按其运行时的原样导出，因此 --set 不适用。</translation>
    </message>
    <message>
        <source>--condition applies only to figures.</source>
        <translation>--condition 仅适用于图。</translation>
    </message>
    <message>
        <source>Unknown condition &quot;%1&quot;.</source>
        <translation>未知条件“%1”。</translation>
    </message>
    <message>
        <source>reclab: %1</source>
        <translation>reclab：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Name a view before --out. Leave out both to list them.</source>
        <translation>请在 --out 之前指定视图。两者都省略则列出所有视图。</translation>
    </message>
    <message>
        <source>Unknown view &quot;%1&quot;.</source>
        <translation>未知视图“%1”。</translation>
    </message>
    <message>
        <source>Say where it goes, as in --out %1.csv</source>
        <translation>请指定输出位置，例如 --out %1.csv</translation>
    </message>
    <message>
        <source>--picture is for a photonic machine.</source>
        <translation>--picture 仅适用于光子状态机。</translation>
    </message>
    <message>
        <source>--condition applies only to a study&apos;s folder.</source>
        <translation>--condition 仅适用于研究文件夹。</translation>
    </message>
    <message>
        <source>Unknown workload &quot;%1&quot;.</source>
        <translation>未知工作负载“%1”。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>下载中</translation>
    </message>
    <message>
        <source>%1 is verified and ready in %2
</source>
        <translation>%1 已通过校验，位于 %2
</translation>
    </message>
    <message>
        <source>%1 has more than %2 megapixels.</source>
        <translation>%1 超过 %2 百万像素。</translation>
    </message>
    <message>
        <source>%1 is not a PNG or JPEG picture, or is damaged.</source>
        <translation>%1 不是 PNG 或 JPEG 图片，或已损坏。</translation>
    </message>
    <message>
        <source>Cannot download %1. %2 Get the files another way and import them with `reclab data %3 --from FOLDER`.</source>
        <translation>无法下载 %1。%2 请通过其他途径获取文件，再用 `reclab data %3 --from FOLDER` 导入。</translation>
    </message>
    <message>
        <source>%1 is larger than the original.</source>
        <translation>%1 比原始文件大。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 已停止响应。</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 失败：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Loading data</source>
        <translation>加载数据中</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已测试</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>已训练</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Training diverged: the loss or its gradient overflowed. The run keeps its last good state, at step %1, and can go on from there with a lower learning rate, or with the last edit undone. If it diverged at once, the settings themselves are unstable, as with too large a step h.</source>
        <translation>训练发散：损失或其梯度溢出。运行保留了第 %1 步的最后一个正常状态，降低学习率或撤销上一次修改后可从该处继续。如果一开始就发散，说明设置本身不稳定，例如步长 h 过大。</translation>
    </message>
    <message>
        <source>Runs, presets and studies (*.h5 *.hdf5 *.toml)</source>
        <translation>运行、预设和研究 (*.h5 *.hdf5 *.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open your data</source>
        <translation>打开您的数据</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.dat *.h5 *.hdf5 *ubyte* *.idx* *.png *.jpg *.jpeg)</source>
        <translation>数据 (*.csv *.tsv *.txt *.dat *.h5 *.hdf5 *ubyte* *.idx* *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>正在下载 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The folder that holds %1</source>
        <translation>%1 所在的文件夹</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>← Back to the study</source>
        <translation>← 返回研究</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>This run is %1</source>
        <translation>此运行为 %1</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Presets, runs and studies</source>
        <translation>预设、运行和研究</translation>
    </message>
    <message>
        <source>Open studies</source>
        <translation>打开的研究</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>打开的运行</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>已保存的研究</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>已保存的运行</translation>
    </message>
    <message>
        <source>%1 · run %2</source>
        <translation>%1 · 运行 %2</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New run from these settings</source>
        <translation>以当前设置新建运行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a study&apos;s &amp;folder…</source>
        <translation>打开研究文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>A study&apos;s folder</source>
        <translation>研究文件夹</translation>
    </message>
    <message>
        <source>&amp;Save run as…</source>
        <translation>运行另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a copy &amp;without my data…</source>
        <translation>保存不含我的数据的副本(&amp;W)…</translation>
    </message>
    <message>
        <source>Save a copy without the excerpt</source>
        <translation>保存不含数据节选的副本</translation>
    </message>
    <message>
        <source>HDF5 run (*.h5)</source>
        <translation>HDF5 运行 (*.h5)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>Open a &amp;series, IDX file or picture…</source>
        <translation>打开序列、IDX 文件或图片(&amp;S)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of trials or of classes…</source>
        <translation>打开试次或类别文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>A folder of trials, or with a subfolder for each class</source>
        <translation>存放各试次的文件夹，或每个类别一个子文件夹的文件夹</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Import %1 from a folder…</source>
        <translation>从文件夹导入 %1…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Recurrence Lab %1

Train, steer and test recurrent dynamical systems.
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Recurrence Lab %1

训练、调控和测试循环动力系统。
自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>A picture or a response table is for a photonic machine. Open one first.</source>
        <translation>图片或响应表仅适用于光子状态机。请先打开一个。</translation>
    </message>
    <message>
        <source>Stop the run before you change its response.</source>
        <translation>请先停止运行，再更改其响应。</translation>
    </message>
    <message>
        <source>Drop one file at a time, or the folder that holds the trials.</source>
        <translation>每次请只拖入一个文件，或拖入存放各试次的文件夹。</translation>
    </message>
    <message>
        <source>Another version of this study is running in %1. Stop it, and try again.</source>
        <translation>此研究的另一版本正在 %1 中运行。请将其停止后重试。</translation>
    </message>
    <message>
        <source>Click a point or a cell to open its run. Double-click an arm in the table to pick a seed.</source>
        <translation>单击点或单元格可打开对应运行。双击表中的实验组可选择种子。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Making the new run…</source>
        <translation>正在创建新运行…</translation>
    </message>
    <message>
        <source>%1 – Recurrence Lab</source>
        <translation>%1 – Recurrence Lab</translation>
    </message>
    <message>
        <source>%1

Cancel, and save the run somewhere else, or discard it.</source>
        <translation>%1

请取消并将运行保存到别处，或将其丢弃。</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>The data is verified and ready in %1</source>
        <translation>数据已通过校验，位于 %1</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Settings first</source>
        <translation>先设置</translation>
    </message>
    <message>
        <source>Forecast %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>is</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>input and target</source>
        <translation>输入和目标</translation>
    </message>
    <message>
        <source>input only</source>
        <translation>仅输入</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>the label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>the trial</source>
        <translation>试次</translation>
    </message>
    <message>
        <source>Make at least one column an input and target, and at most one the label or the trial.</source>
        <translation>请将至少一列设为输入和目标，标签和试次各至多一列。</translation>
    </message>
    <message>
        <source>Untrained: set anything.</source>
        <translation>未训练：可任意设置。</translation>
    </message>
    <message>
        <source>Run tests the predictions.</source>
        <translation>运行即可检验预言。</translation>
    </message>
    <message>
        <source>Frozen: edits are only trials.</source>
        <translation>已冻结：修改仅作试验。</translation>
    </message>
    <message>
        <source>Live: edits steer the training.</source>
        <translation>实时：修改会调控训练。</translation>
    </message>
    <message>
        <source>The seed of every random draw</source>
        <translation>所有随机抽样的种子</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Predictions, as tested before these edits (on %1, %2)</source>
        <translation>预言，本次修改前的检验结果（基于 %1，%2）</translation>
    </message>
    <message>
        <source>Predictions, made for other settings (tested on %1, %2)</source>
        <translation>预言，针对其他设置提出（检验基于 %1，%2）</translation>
    </message>
    <message>
        <source>Predictions (tested on %1, %2)</source>
        <translation>预言（检验基于 %1，%2）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>%1 · %2/%3 runs</source>
        <translation>%1 · %2/%3 次运行</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>%1, tuning at a learning rate of %2</source>
        <translation>%1，以学习率 %2 调参</translation>
    </message>
    <message>
        <source>This figure fills in as runs finish. Those that tune the learning rates come first.</source>
        <translation>此图将随运行完成而逐步补全。调学习率的运行最先进行。</translation>
    </message>
    <message>
        <source>This figure fills in as runs finish.</source>
        <translation>此图将随运行完成而逐步补全。</translation>
    </message>
    <message>
        <source>Export this figure…</source>
        <translation>导出此图…</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图…</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>所有条件</translation>
    </message>
    <message>
        <source>Arms: %1</source>
        <translation>实验组：%1</translation>
    </message>
    <message>
        <source>%1, in the test only: %2</source>
        <translation>%1（仅用于测试）：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paired seeds: %1</source>
        <translation>配对种子：%1</translation>
    </message>
    <message>
        <source>Learning rates to try: %1</source>
        <translation>待试学习率：%1</translation>
    </message>
    <message>
        <source>Learning rates for %1: %2</source>
        <translation>%1 的学习率：%2</translation>
    </message>
    <message>
        <source>Runs, with tuning: %1</source>
        <translation>运行数（含调参）：%1</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行数：%1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The verdict rests on %1, by %2</source>
        <translation>结论依据 %1，以 %2 衡量</translation>
    </message>
    <message>
        <source>Bear in mind</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预言</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>导出结果…</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>All &amp;results…</source>
        <translation>全部结果(&amp;R)…</translation>
    </message>
    <message>
        <source>Figure: %1…</source>
        <translation>图：%1…</translation>
    </message>
    <message>
        <source>Table: %1…</source>
        <translation>表：%1…</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>保存在 %1</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Seed %1: not done</source>
        <translation>种子 %1：未完成</translation>
    </message>
    <message>
        <source>Open seed %1: diverged</source>
        <translation>打开种子 %1：已发散</translation>
    </message>
    <message>
        <source>Open seed %1: %2</source>
        <translation>打开种子 %1：%2</translation>
    </message>
    <message>
        <source>%1 · nothing to train</source>
        <translation>%1 · 无需训练</translation>
    </message>
    <message>
        <source>step %1 of %2 · %3 samples/s · %4</source>
        <translation>第 %1/%2 步 · %3 样本/秒 · %4</translation>
    </message>
    <message>
        <source>%1 · step %2 · %3 parameters</source>
        <translation>%1 · 第 %2 步 · %3 个参数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Compare with baselines</source>
        <translation>与基线比较</translation>
    </message>
    <message>
        <source>Analyse modes</source>
        <translation>分析模态</translation>
    </message>
    <message>
        <source>Hold training</source>
        <translation>暂停训练</translation>
    </message>
    <message>
        <source>Train on one batch</source>
        <translation>训练一个批次</translation>
    </message>
    <message>
        <source>Start a study of these settings against tuned baselines, on paired seeds</source>
        <translation>启动一项研究，用配对种子将当前设置与调参后的基线比较</translation>
    </message>
    <message>
        <source>Show the Jacobian&apos;s spectrum at the scrubber, and the actuators that control each mode</source>
        <translation>显示时间轴当前位置的雅可比谱，以及控制各模态的执行器</translation>
    </message>
    <message>
        <source>Train to the end, then test</source>
        <translation>训练至结束，然后测试</translation>
    </message>
    <message>
        <source>Do the runs that the study still lacks</source>
        <translation>完成研究中尚缺的运行</translation>
    </message>
    <message>
        <source>Freeze the model here, test it and save it; Run goes on</source>
        <translation>在此冻结模型，测试并保存；按“运行”可继续</translation>
    </message>
    <message>
        <source>Save the runs in flight, to go on later</source>
        <translation>保存进行中的运行，以便稍后继续</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Cancelled. Any change starts it again.</source>
        <translation>已取消。任何更改都会使其重新开始。</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>预测步长</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Click an eigenvalue to see its mode</source>
        <translation>单击特征值以查看其模态</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿轨迹</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>不动点</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Resolvent</source>
        <translation>预解式</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>leading</source>
        <translation>主导</translation>
    </message>
    <message>
        <source>Jv = λv, wᵀJ = λwᵀ;  sᵢ = ‖Cv‖·|wᵀbᵢ|/|1 − |λ||</source>
        <translation>Jv = λv, wᵀJ = λwᵀ;  sᵢ = ‖Cv‖·|wᵀbᵢ|/|1 − |λ||</translation>
    </message>
    <message>
        <source>Save as a new run:</source>
        <translation>另存为新运行：</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>加阻尼</translation>
    </message>
    <message>
        <source>With the damping γ on the k groups that move this mode inward most</source>
        <translation>对最能使此模态内移的 k 个组施加阻尼 γ</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>With those groups held at 0</source>
        <translation>将这些组固定为 0</translation>
    </message>
    <message>
        <source>Penalised</source>
        <translation>加惩罚</translation>
    </message>
    <message>
        <source>Trained for a quarter more steps, with a penalty on its leading modes</source>
        <translation>再多训练四分之一的步数，并惩罚其主导模态</translation>
    </message>
    <message>
        <source>mode </source>
        <translation>模态 </translation>
    </message>
    <message>
        <source>Which mode, counted from the largest |λ|. The leading one is the first that the output sees</source>
        <translation>模态序号，从最大的 |λ| 数起。主导模态是输出能观测到的第一个模态</translation>
    </message>
    <message>
        <source>Click to launch a trajectory</source>
        <translation>单击以发出一条轨迹</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>极限环</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>谱</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Reservoir</source>
        <translation>储备池</translation>
    </message>
    <message>
        <source>Spread the cloud out again, and forget the launched trajectories</source>
        <translation>重新散开点云，并清除已发出的轨迹</translation>
    </message>
    <message>
        <source>layer </source>
        <translation>层 </translation>
    </message>
    <message>
        <source>Which recurrent layer, counted from the input</source>
        <translation>循环层序号，从输入端数起</translation>
    </message>
    <message>
        <source>pair </source>
        <translation>振子对 </translation>
    </message>
    <message>
        <source>Which pair of the layer; pair 0 starts as the fastest</source>
        <translation>该层中振子对的序号；初始时第 0 对最快</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散开</translation>
    </message>
    <message>
        <source>Against T</source>
        <translation>随 T 变化</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光场</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>终态</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>制造实例</translation>
    </message>
    <message>
        <source>Gain and stability</source>
        <translation>增益与稳定性</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩模</translation>
    </message>
    <message>
        <source>Stencils</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Couplers</source>
        <translation>耦合器</translation>
    </message>
    <message>
        <source>Back to the frames</source>
        <translation>返回各帧</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>下一个（%1/%2）</translation>
    </message>
    <message>
        <source>sample </source>
        <translation>样本 </translation>
    </message>
    <message>
        <source>Validation sample</source>
        <translation>验证样本</translation>
    </message>
    <message>
        <source>Which image of the validation split goes round</source>
        <translation>送入循环的是验证集中的哪张图像</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Optical elements</source>
        <translation>光学元件</translation>
    </message>
    <message>
        <source>Clear drawing</source>
        <translation>清除手绘</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>驻留</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>迟滞带</translation>
    </message>
    <message>
        <source>Regimes</source>
        <translation>机制</translation>
    </message>
    <message>
        <source>Drag the dashed thresholds.</source>
        <translation>可拖动虚线阈值。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Press the button to check the gradient of this sequence.</source>
        <translation>按下按钮以检查此序列的梯度。</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Drag a point of the clock. A double click adds or removes one.</source>
        <translation>拖动时钟上的点。双击可添加或删除点。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平段</translation>
    </message>
    <message>
        <source>Click a stretch to stop the clock in it</source>
        <translation>单击一段，使时钟在其中停止</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜段</translation>
    </message>
    <message>
        <source>Click a stretch to let the clock run with wall time</source>
        <translation>单击一段，使时钟随实际时间前进</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳变</translation>
    </message>
    <message>
        <source>Click to add a jump, which is also an event</source>
        <translation>单击以添加跳变，它同时也是一个事件</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Click to schedule a reset of the state</source>
        <translation>单击以安排一次状态重置</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click to remove the nearest reset or point</source>
        <translation>单击以删除最近的重置或点</translation>
    </message>
    <message>
        <source>Check the gradient</source>
        <translation>检查梯度</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>检查中…</translation>
    </message>
    <message>
        <source>Which layer, counted from the input</source>
        <translation>层序号，从输入端数起</translation>
    </message>
    <message>
        <source>Which sequence of the validation split is read</source>
        <translation>读取验证集中的哪个序列</translation>
    </message>
    <message>
        <source>See the notice above.</source>
        <translation>请见上方提示。</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>○ Not measured yet</source>
        <translation>○ 尚未测量</translation>
    </message>
    <message>
        <source>✓ Held</source>
        <translation>✓ 成立</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ 不成立</translation>
    </message>
    <message>
        <source>%1 (predicted afterwards)</source>
        <translation>%1（事后预言）</translation>
    </message>
    <message>
        <source>Rule: %1
Measured: %2</source>
        <translation>判据：%1
实测：%2</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>判据：%1</translation>
    </message>
    <message>
        <source>diverged or undefined</source>
        <translation>发散或无定义</translation>
    </message>
    <message>
        <source>The figure is too large for a PNG file.</source>
        <translation>图太大，无法存为 PNG 文件。</translation>
    </message>
    <message>
        <source>It may change while training runs.</source>
        <translation>可在训练过程中更改。</translation>
    </message>
    <message>
        <source>It may change once training has ended.</source>
        <translation>可在训练结束后更改。</translation>
    </message>
    <message>
        <source>It is fixed once a run starts.</source>
        <translation>运行开始后不可更改。</translation>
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
        <translation>选择文件或文件夹</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>画板</translation>
    </message>
    <message>
        <source>Draw with the left button. A right click clears the pad.</source>
        <translation>用左键绘制。右键单击可清空画板。</translation>
    </message>
    <message>
        <source>Draw a digit</source>
        <translation>写一个数字</translation>
    </message>
    <message>
        <source>The state has diverged by step %1, so it has no modes.</source>
        <translation>状态到第 %1 步时已发散，因此没有模态。</translation>
    </message>
    <message>
        <source>The Jacobian is not finite here.</source>
        <translation>此处的雅可比矩阵含非有限值。</translation>
    </message>
    <message>
        <source>The Jacobian is zero here: the step forgets its whole state, and has no modes.</source>
        <translation>此处的雅可比矩阵为零：该步遗忘全部状态，没有模态。</translation>
    </message>
    <message>
        <source>The dense eigenvalue solver did not converge.</source>
        <translation>稠密特征值求解器未收敛。</translation>
    </message>
    <message>
        <source>Arnoldi&apos;s method did not converge in %1 restarts. The leading eigenvalues may be too many of one size.</source>
        <translation>Arnoldi 方法在 %1 次重启内未收敛。可能是模相同的主导特征值过多。</translation>
    </message>
    <message>
        <source>The mode must be from 0 to %1, not %2.</source>
        <translation>模态序号必须在 0 到 %1 之间，而不是 %2。</translation>
    </message>
    <message>
        <source>Mode %1 has the eigenvalue 0, so nothing rings in it.</source>
        <translation>模态 %1 的特征值为 0，因此不会产生振铃。</translation>
    </message>
    <message>
        <source>Arnoldi&apos;s method did not converge to the same eigenvalue from the left for mode %1.</source>
        <translation>对于模态 %1，Arnoldi 方法从左侧未收敛到同一特征值。</translation>
    </message>
    <message>
        <source>The Jacobian is defective at mode %1, or nearly so: its left and right eigenvectors are all but square, with the condition number %2. No ranking can rest on it.</source>
        <translation>雅可比矩阵在模态 %1 处亏损或接近亏损：其左右特征向量几乎正交，条件数为 %2。无法据此排序。</translation>
    </message>
    <message>
        <source>The eigenvalue of mode %1 is shared by %2 modes, so no one eigenvector is its own. Choose another mode or step.</source>
        <translation>模态 %1 的特征值由 %2 个模态共有，因此没有唯一的特征向量。请选择其他模态或其他步。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>The coordinates of the state that defence.damping acts on, counted from 0.</source>
        <translation>defence.damping 作用的状态坐标，从 0 数起。</translation>
    </message>
    <message>
        <source>Their damping</source>
        <translation>坐标阻尼</translation>
    </message>
    <message>
        <source>The share of those coordinates that the model loses after every step. At 1 they are pruned.</source>
        <translation>模型每步之后在这些坐标上衰减的比例。为 1 时即剪枝。</translation>
    </message>
    <message>
        <source>Uniform damping</source>
        <translation>均匀阻尼</translation>
    </message>
    <message>
        <source>The share of every coordinate that it loses, which scales the whole spectrum.</source>
        <translation>所有坐标衰减的比例，它会缩放整个谱。</translation>
    </message>
    <message>
        <source>defence.coordinates names %1, and the state has only %2 coordinates.</source>
        <translation>defence.coordinates 指定了 %1，但状态只有 %2 个坐标。</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>fixed up to phase</source>
        <translation>除相位外不变</translation>
    </message>
    <message>
        <source>limit cycle</source>
        <translation>极限环</translation>
    </message>
    <message>
        <source>repeated flips</source>
        <translation>反复翻转</translation>
    </message>
    <message>
        <source>still moving</source>
        <translation>仍在变化</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>limit cycle of period %1</source>
        <translation>周期为 %1 的极限环</translation>
    </message>
    <message>
        <source>a check</source>
        <translation>检验项</translation>
    </message>
    <message>
        <source>A check needs a name, a metric, and at_least or at_most.</source>
        <translation>检验项需要名称、指标，以及 at_least 或 at_most。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 到 %3</translation>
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
        <translation>%1 未指定系统。请在开头写一行，例如：system = &quot;photonic&quot;</translation>
    </message>
    <message>
        <source>Begin each check with the line [[checks]].</source>
        <translation>每个检验项请以 [[checks]] 一行开头。</translation>
    </message>
    <message>
        <source>The run&apos;s /data/%1 is missing, or does not fit its settings.</source>
        <translation>运行的 /data/%1 缺失，或与其设置不符。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>a list of 1 to %3 whole numbers from %1 to %2</source>
        <translation>由 1 至 %3 个 %1 到 %2 之间的整数组成的列表</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>%1 must be %2, not the text &quot;%3&quot;.</source>
        <translation>%1 必须是 %2，而不是文本“%3”。</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation>%1 必须是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;.</source>
        <translation>未知的键“%1”。</translation>
    </message>
    <message>
        <source>%1 = %2 must be at least %3 = %4.</source>
        <translation>%1 = %2 不得小于 %3 = %4。</translation>
    </message>
    <message>
        <source>%1 = %2 must be above %3 = %4.</source>
        <translation>%1 = %2 必须大于 %3 = %4。</translation>
    </message>
    <message>
        <source>Write a setting as KEY=VALUE, not &quot;%1&quot;.</source>
        <translation>设置应写作 KEY=VALUE，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是 %2。</translation>
    </message>
    <message>
        <source>%1 is too large for settings: it holds more than %2 dots.</source>
        <translation>%1 作为设置过大：其中的点号超过 %2 个。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid TOML. %3</source>
        <translation>%1，第 %2 行：不是有效的 TOML。%3</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot; in %2.</source>
        <translation>%2 中有未知的键“%1”。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 必须是数值。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>Corruption</source>
        <translation>图像退化</translation>
    </message>
    <message>
        <source>How an image is spoiled before the machine sees it: Gaussian noise, a black rectangle, pixels turned black or white, a blur, rows turned black, or a rotation.</source>
        <translation>图像在送入机器前如何退化：高斯噪声、黑色矩形、像素变黑或变白、模糊、整行变黑，或旋转。</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练退化</translation>
    </message>
    <message>
        <source>What spoils a training image: the same corruption as in the test, that family at any severity up to the test&apos;s, or any family that is not held out, at any severity up to a hard one.</source>
        <translation>训练图像如何退化：与测试相同的退化；同一类退化，强度任意但不超过测试强度；或任一未留出的退化类型，强度任意直至较难的程度。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出类型</translation>
    </message>
    <message>
        <source>The family that training on all families never sees, not even to validate.</source>
        <translation>在所有退化类型上训练时始终不会见到的类型，验证时也不用。</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>随机平移</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Each training image is moved by up to this many pixels along each axis.</source>
        <translation>每张训练图像沿各轴最多平移这么多像素。</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>退化强度</translation>
    </message>
    <message>
        <source>At 0 the image is clean. It is the noise&apos;s standard deviation, where white is 1; the share of the pixels or rows lost; a third of the blur&apos;s width in pixels; or the rotation in right angles.</source>
        <translation>为 0 时图像无退化。它表示噪声的标准差（白色为 1）、丢失的像素或行的比例、模糊宽度（像素）的三分之一，或以直角为单位的旋转角。</translation>
    </message>
    <message>
        <source>corruption.training = %1 would train on %2, which corruption.held_out keeps out of training.</source>
        <translation>corruption.training = %1 会在 %2 上训练，但 corruption.held_out 已将其排除在训练之外。</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>无退化</translation>
    </message>
    <message>
        <source>noise %1</source>
        <translation>噪声 %1</translation>
    </message>
    <message>
        <source>occlusion %1%</source>
        <translation>遮挡 %1%</translation>
    </message>
    <message>
        <source>speckle %1%</source>
        <translation>椒盐噪声 %1%</translation>
    </message>
    <message>
        <source>blur %1 px</source>
        <translation>模糊 %1 px</translation>
    </message>
    <message>
        <source>stripes %1%</source>
        <translation>条纹 %1%</translation>
    </message>
    <message>
        <source>rotation %1°</source>
        <translation>旋转 %1°</translation>
    </message>
    <message>
        <source>This build cannot read %1.</source>
        <translation>此构建版本无法读取 %1。</translation>
    </message>
    <message>
        <source>AB, A late</source>
        <translation>AB，A 较迟</translation>
    </message>
    <message>
        <source>AB, B late</source>
        <translation>AB，B 较迟</translation>
    </message>
    <message>
        <source>BA, A late</source>
        <translation>BA，A 较迟</translation>
    </message>
    <message>
        <source>BA, B late</source>
        <translation>BA，B 较迟</translation>
    </message>
    <message>
        <source>MNIST</source>
        <translation>MNIST</translation>
    </message>
    <message>
        <source>Download MNIST with `reclab data mnist`, import a copy with `reclab data mnist --from FOLDER`, or point to one with `--set data.path=FOLDER` or RECLAB_DATA.</source>
        <translation>请用 `reclab data mnist` 下载 MNIST，用 `reclab data mnist --from FOLDER` 导入副本，或用 `--set data.path=FOLDER` 或 RECLAB_DATA 指向副本。</translation>
    </message>
    <message>
        <source>Fashion-MNIST</source>
        <translation>Fashion-MNIST</translation>
    </message>
    <message>
        <source>Install the Debian package dataset-fashion-mnist, download it with `reclab data fashion-mnist`, or point to a copy with `--set data.path=FOLDER` or RECLAB_DATA.</source>
        <translation>请安装 Debian 软件包 dataset-fashion-mnist，用 `reclab data fashion-mnist` 下载，或用 `--set data.path=FOLDER` 或 RECLAB_DATA 指向副本。</translation>
    </message>
    <message>
        <source>The data sets that come as files are mnist and fashion-mnist, not &quot;%1&quot;.</source>
        <translation>以文件形式提供的数据集是 mnist 和 fashion-mnist，没有“%1”。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, another data set with the same file names.</source>
        <translation>%1 属于 %2，那是另一个文件名相同的数据集。</translation>
    </message>
    <message>
        <source>%1 has been altered: its SHA-256 is not that of the original.</source>
        <translation>%1 已被改动：其 SHA-256 与原始文件不符。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged: it cannot be decompressed.</source>
        <translation>%1 已损坏：无法解压。</translation>
    </message>
    <message>
        <source>%1 is not an IDX file; it may be a web page saved in its place.</source>
        <translation>%1 不是 IDX 文件；可能是误存的网页。</translation>
    </message>
    <message>
        <source>%1 is truncated: it holds %2 of %3 bytes.</source>
        <translation>%1 不完整：应有 %3 字节，实有 %2 字节。</translation>
    </message>
    <message>
        <source>%1 is longer than the original&apos;s %2 bytes.</source>
        <translation>%1 超过了原始文件的 %2 字节。</translation>
    </message>
    <message>
        <source>There is no folder %1 with %2 in it.</source>
        <translation>不存在包含 %2 的文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 is missing from %2.</source>
        <translation>%2 中缺少 %1。</translation>
    </message>
    <message>
        <source>Cannot look for %1 in %2: %3.</source>
        <translation>无法在 %2 中查找 %1：%3。</translation>
    </message>
    <message>
        <source>Cannot load %1. %2</source>
        <translation>无法加载 %1。%2</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>无法创建 %1：%2。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Digits or a series that the program draws itself and that need no files, MNIST&apos;s handwritten digits, Fashion-MNIST&apos;s clothes, or your own data at data.path.</source>
        <translation>程序自行生成、无需文件的数字或序列，MNIST 手写数字，Fashion-MNIST 服饰，或位于 data.path 的自有数据。</translation>
    </message>
    <message>
        <source>Data path</source>
        <translation>数据路径</translation>
    </message>
    <message>
        <source>Your own table, HDF5 file, IDX file, or folder of trials or of classes. For MNIST and Fashion-MNIST it is their folder, and empty looks under RECLAB_DATA, or else in your cache folder.</source>
        <translation>您自己的表格、HDF5 文件、IDX 文件，或试次、类别文件夹。对于 MNIST 和 Fashion-MNIST，这是其所在文件夹；留空则在 RECLAB_DATA 下查找，否则在缓存文件夹中查找。</translation>
    </message>
    <message>
        <source>drawn digits</source>
        <translation>合成数字</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T 恤</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>裤子</translation>
    </message>
    <message>
        <source>pullover</source>
        <translation>套头衫</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>连衣裙</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>外套</translation>
    </message>
    <message>
        <source>sandal</source>
        <translation>凉鞋</translation>
    </message>
    <message>
        <source>shirt</source>
        <translation>衬衫</translation>
    </message>
    <message>
        <source>sneaker</source>
        <translation>运动鞋</translation>
    </message>
    <message>
        <source>bag</source>
        <translation>包</translation>
    </message>
    <message>
        <source>ankle boot</source>
        <translation>短靴</translation>
    </message>
    <message>
        <source>%1 says that it holds %2 bytes. It must hold from 1 to %3, for at most %4 images.</source>
        <translation>%1 声明其含有 %2 字节。字节数必须在 1 到 %3 之间，且图像不超过 %4 张。</translation>
    </message>
    <message>
        <source>%1 is truncated or damaged.</source>
        <translation>%1 不完整或已损坏。</translation>
    </message>
    <message>
        <source>%1 holds %2 images, and no IDX file beside it holds as many labels.</source>
        <translation>%1 含有 %2 张图像，但同目录下没有标签数量与之相同的 IDX 文件。</translation>
    </message>
    <message>
        <source>%1 holds several IDX pairs. Name the file of images that you mean.</source>
        <translation>%1 含有多对 IDX 文件。请指定要用的图像文件。</translation>
    </message>
    <message>
        <source>The images are %1 by %2 pixels, and were scaled to fit 28 by 28.</source>
        <translation>图像为 %1×%2 像素，已缩放以适合 28×28。</translation>
    </message>
    <message>
        <source>%1 has %2 different labels; the limit is %3.</source>
        <translation>%1 有 %2 种不同的标签；上限为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 subfolders of pictures; the limit is %3.</source>
        <translation>%1 有 %2 个图片子文件夹；上限为 %3。</translation>
    </message>
    <message>
        <source>%1 holds %2 pictures; the limit is %3.</source>
        <translation>%1 含有 %2 张图片；上限为 %3。</translation>
    </message>
    <message>
        <source>%1 is neither an IDX pair nor a folder with a subfolder of PNG or JPEG files for each class.</source>
        <translation>%1 既不是一对 IDX 文件，也不是每个类别各有一个 PNG 或 JPEG 子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Pictures that were dark on light, and have been inverted: %1 of %2.</source>
        <translation>浅底深色、已作反色处理的图片：%1/%2。</translation>
    </message>
    <message>
        <source>Files that are neither PNG nor JPEG, and were left out: %1.</source>
        <translation>既非 PNG 也非 JPEG、已略去的文件：%1。</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>The SHA-256 of your data, which a run fills in as it begins. Settings that hold one train on no other data.</source>
        <translation>数据的 SHA-256，由运行在开始时填入。含有校验和的设置不会在其他数据上训练。</translation>
    </message>
    <message>
        <source>Keep an excerpt</source>
        <translation>保留节选</translation>
    </message>
    <message>
        <source>Whether the run file holds a part of your data, and the forecasts beside their true values, so that its views work without the data.</source>
        <translation>运行文件是否保存部分数据及预测值与真值，以便在没有数据时仍可使用各视图。</translation>
    </message>
    <message>
        <source>data.source is file, so data.path must name a file or a folder.</source>
        <translation>data.source 为 file，因此 data.path 必须指定文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 is not what these settings were made for: it has another checksum. Clear %2 to use it all the same.</source>
        <translation>%1 不是这些设置所对应的数据：校验和不同。如仍要使用，请清空 %2。</translation>
    </message>
    <message>
        <source>%1 is the run&apos;s %2. Choose another name.</source>
        <translation>%1 是此运行的 %2。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is missing, or is no longer the data that the run began with. To train on, set data.path to a copy of that.</source>
        <translation>%1 缺失，或已不是运行开始时的数据。如需继续训练，请将 data.path 指向原数据的副本。</translation>
    </message>
    <message>
        <source>%1 is not the data that the model was trained on, so all of it is tested, with any part that the two share.</source>
        <translation>%1 不是模型训练所用的数据，因此将全部用于测试，包括两者重叠的部分。</translation>
    </message>
    <message>
        <source>The model knows no class &quot;%1&quot;.</source>
        <translation>模型中没有类别“%1”。</translation>
    </message>
    <message>
        <source>The run&apos;s /data/classes is damaged.</source>
        <translation>运行的 /data/classes 已损坏。</translation>
    </message>
    <message>
        <source>%1 must hold two classes or more, with three images or more of a class.</source>
        <translation>%1 必须含有至少两个类别，且某一类别至少有三张图像。</translation>
    </message>
    <message>
        <source>The picture is blank.</source>
        <translation>图片是空白的。</translation>
    </message>
    <message>
        <source>Add two marked numbers, recall ten symbols after a delay, classify an image from its pixels one by one, forecast a driven pendulum, hold three bits that pulses set, or forecast a series. With none, the cell is studied by itself.</source>
        <translation>将两个被标记的数相加、延迟后回忆十个符号、逐像素读入并分类图像、预测受驱摆、保持由脉冲设定的三个比特，或预测序列。为 none 时单独研究单元本身。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Steps in a sequence. In the copy task it is the delay, with ten more steps on either side. Images are resampled to it unless it is 784. In a forecast it is the window that the model reads.</source>
        <translation>序列的步数。在复制任务中指延迟，前后另各有十步。若不是 784，图像会重采样到此长度。在预测中指模型读取的窗口。</translation>
    </message>
    <message>
        <source>Permute pixels</source>
        <translation>置换像素</translation>
    </message>
    <message>
        <source>Whether an image&apos;s pixels come in one fixed random order.</source>
        <translation>图像的像素是否按某一固定的随机顺序输入。</translation>
    </message>
    <message>
        <source>permuted sequential %1</source>
        <translation>置换序列化 %1</translation>
    </message>
    <message>
        <source>sequential %1</source>
        <translation>序列化 %1</translation>
    </message>
    <message>
        <source>This run studies the cell by itself, with no task and no network.</source>
        <translation>此运行单独研究单元本身，没有任务，也没有网络。</translation>
    </message>
    <message>
        <source>the adding problem</source>
        <translation>加法问题</translation>
    </message>
    <message>
        <source>the copy task</source>
        <translation>复制任务</translation>
    </message>
    <message>
        <source>the driven pendulum</source>
        <translation>受驱摆</translation>
    </message>
    <message>
        <source>the 3-bit flip-flop</source>
        <translation>3 比特触发器</translation>
    </message>
    <message>
        <source>no task</source>
        <translation>无任务</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>angle (rad)</source>
        <translation>角度 (rad)</translation>
    </message>
    <message>
        <source>velocity / ω₀</source>
        <translation>速度 / ω₀</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>比特 %1</translation>
    </message>
    <message>
        <source>scaled change %1</source>
        <translation>标准化变化量 %1</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Damping acts on the state, not on weights. Choose another modes.grouping.</source>
        <translation>阻尼作用于状态，而非权重。请另选 modes.grouping。</translation>
    </message>
    <message>
        <source>damp: mode</source>
        <translation>阻尼：模态</translation>
    </message>
    <message>
        <source>damp: saliency</source>
        <translation>阻尼：显著性</translation>
    </message>
    <message>
        <source>damp: random</source>
        <translation>阻尼：随机</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>prune: mode</source>
        <translation>剪枝：模态</translation>
    </message>
    <message>
        <source>prune: magnitude</source>
        <translation>剪枝：幅值</translation>
    </message>
    <message>
        <source>prune: random</source>
        <translation>剪枝：随机</translation>
    </message>
    <message>
        <source>Only a sequence network or a photonic machine can be defended for good. Here damping can only be previewed.</source>
        <translation>只有序列网络或光子状态机可以永久施加防御。此处只能预览阻尼效果。</translation>
    </message>
    <message>
        <source>Train the model before you defend it.</source>
        <translation>请先训练模型，再施加防御。</translation>
    </message>
    <message>
        <source>modes.damping is 0, which would change nothing. Raise it first.</source>
        <translation>modes.damping 为 0，不会有任何效果。请先调高。</translation>
    </message>
    <message>
        <source>This run has no trained weights to group.</source>
        <translation>此运行没有可分组的已训练权重。</translation>
    </message>
    <message>
        <source>This model&apos;s state has no pairs. Choose another modes.grouping.</source>
        <translation>此模型的状态中没有振子对。请另选 modes.grouping。</translation>
    </message>
    <message>
        <source>Only a photonic state has patches. Choose another modes.grouping.</source>
        <translation>只有光子状态才有区块。请另选 modes.grouping。</translation>
    </message>
    <message>
        <source>ch %1 (%2, %3)</source>
        <translation>通道 %1 (%2, %3)</translation>
    </message>
    <message>
        <source>A linear system has no task, and is not trained.</source>
        <translation>线性系统没有任务，也不训练。</translation>
    </message>
    <message>
        <source>This model is already defended. Start from the run that it came from.</source>
        <translation>此模型已施加防御。请从其来源运行开始。</translation>
    </message>
    <message>
        <source>Actuators k</source>
        <translation>执行器数 k</translation>
    </message>
    <message>
        <source>How many coordinates or groups are selected.</source>
        <translation>选取多少个坐标或组。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>How they are chosen: by the corrected score ‖Cv‖·|wᵢ|/|1 − |λ|| and then single swaps; by that score alone; by the original ‖Cv‖²/(ε + |vᵢ|²); by the right eigenvector; by the gradient of the later output; by their size; or at random.</source>
        <translation>选取方式：按修正得分 ‖Cv‖·|wᵢ|/|1 − |λ|| 选取后再逐个交换；仅按该得分；按原始得分 ‖Cv‖²/(ε + |vᵢ|²)；按右特征向量；按后续输出的梯度；按幅值；或随机选取。</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>What one actuator is: a coordinate of the state, an oscillator&apos;s pair, a 4×4 patch of one photonic channel, a whole channel or layer, or a block of parameters.</source>
        <translation>一个执行器指什么：状态的一个坐标、一个振子对、某个光子通道的一个 4×4 区块、整个通道或整层，或一个参数块。</translation>
    </message>
    <message>
        <source>Damping γ</source>
        <translation>阻尼 γ</translation>
    </message>
    <message>
        <source>Shows what (I − γD)·x would do, on the k groups that move the chosen eigenvalue inward most. The model itself is not changed.</source>
        <translation>显示 (I − γD)·x 作用于最能使所选特征值内移的 k 个组时的效果。模型本身不变。</translation>
    </message>
    <message>
        <source>Injection</source>
        <translation>注入量</translation>
    </message>
    <message>
        <source>The length of what is injected in a step, as a root mean square. It is the same for every score.</source>
        <translation>每步注入向量的长度，以均方根计。各种得分均相同。</translation>
    </message>
    <message>
        <source>Driven for</source>
        <translation>驱动时长</translation>
    </message>
    <message>
        <source>How long the injection lasts. The gain is measured over the last quarter of that, and the output then rings for as long again.</source>
        <translation>注入持续多久。增益在最后四分之一时段内测量，之后输出再振铃同样长的时间。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A sequence network or a photonic machine, which is trained and then analysed, or random linear systems.</source>
        <translation>先训练再分析的序列网络或光子状态机，或随机线性系统。</translation>
    </message>
    <message>
        <source>Leading |λ|</source>
        <translation>主导 |λ|</translation>
    </message>
    <message>
        <source>A linear system is a Gaussian matrix, scaled so that its leading eigenvalue has this modulus.</source>
        <translation>线性系统是一个高斯矩阵，经缩放使其主导特征值的模等于此值。</translation>
    </message>
    <message>
        <source>Linear size n</source>
        <translation>线性维数 n</translation>
    </message>
    <message>
        <source>The coordinates of a linear system.</source>
        <translation>线性系统的坐标数。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many linear systems, or states from as many test samples, the metrics are a mean over.</source>
        <translation>指标在多少个线性系统或多少个测试样本的状态上取平均。</translation>
    </message>
    <message>
        <source>Try defences</source>
        <translation>试用防御</translation>
    </message>
    <message>
        <source>Whether the test also measures each defence on k coordinates.</source>
        <translation>测试时是否也测量各防御在 k 个坐标上的效果。</translation>
    </message>
    <message>
        <source>Mode penalty</source>
        <translation>模态惩罚</translation>
    </message>
    <message>
        <source>The weight in the loss of the squared excess of |λ| over defence.radius, summed over the four leading modes at one training state in each step.</source>
        <translation>|λ| 超出 defence.radius 部分的平方在损失中的权重；每步取一个训练状态，对其四个主导模态求和。</translation>
    </message>
    <message>
        <source>Penalised above</source>
        <translation>惩罚阈值</translation>
    </message>
    <message>
        <source>The modulus above which a mode is penalised.</source>
        <translation>模态的模超过此值即受惩罚。</translation>
    </message>
    <message>
        <source>Penalised from</source>
        <translation>惩罚起点</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The training step at which the penalty begins.</source>
        <translation>从哪个训练步开始惩罚。</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Network: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>Photonic: %1</source>
        <translation>光子：%1</translation>
    </message>
    <message>
        <source>The output does not see mode %1, so no actuator can move it through that mode.</source>
        <translation>输出观测不到模态 %1，因此任何执行器都无法通过该模态改变输出。</translation>
    </message>
    <message>
        <source>ch %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Its phase</source>
        <translation>其相位</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>size, at unit length</source>
        <translation>幅值（单位长度）</translation>
    </message>
    <message>
        <source>right: where it shows</source>
        <translation>右：显现之处</translation>
    </message>
    <message>
        <source>left: where it is driven</source>
        <translation>左：受驱之处</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>mode %1</source>
        <translation>模态 %1</translation>
    </message>
    <message>
        <source>λ = %1, |λ| = %2</source>
        <translation>λ = %1, |λ| = %2</translation>
    </message>
    <message>
        <source>damped</source>
        <translation>加阻尼</translation>
    </message>
    <message>
        <source>|λ| %1 → %2 (predicted %3; largest %4)</source>
        <translation>|λ| %1 → %2（预计 %3；最大 %4）</translation>
    </message>
    <message>
        <source>Not damped: %1</source>
        <translation>未加阻尼：%1</translation>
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
        <translation>雅可比谱</translation>
    </message>
    <message>
        <source>Mode %1: condition %2, residual %3</source>
        <translation>模态 %1：条件数 %2，残差 %3</translation>
    </message>
    <message>
        <source>The mode with λ = %1</source>
        <translation>λ = %1 的模态</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>next best</source>
        <translation>次优</translation>
    </message>
    <message>
        <source>actuator</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1得分</translation>
    </message>
    <message>
        <source>The best actuators</source>
        <translation>最佳执行器</translation>
    </message>
    <message>
        <source>%1 of %2 %3, swapped for a higher gain</source>
        <translation>%1/%2 %3，经交换提高增益</translation>
    </message>
    <message>
        <source>%1 of %2 %3, by the %4 score</source>
        <translation>%1/%2 %3，按%4得分</translation>
    </message>
    <message>
        <source>steps since the injection began</source>
        <translation>注入开始后的步数</translation>
    </message>
    <message>
        <source>change of output %1</source>
        <translation>输出 %1 的变化</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Gain %1; the linear prediction is %2</source>
        <translation>增益 %1；线性预测值为 %2</translation>
    </message>
    <message>
        <source>Gain %1, linear %2, damped %3</source>
        <translation>增益 %1，线性 %2，加阻尼 %3</translation>
    </message>
    <message>
        <source>The output under an injection along the left eigenvector</source>
        <translation>沿左特征向量注入时的输出</translation>
    </message>
    <message>
        <source>The %1 score gets %2 times a random choice&apos;s gain</source>
        <translation>%1得分的增益是随机选取的 %2 倍</translation>
    </message>
    <message>
        <source>Each score&apos;s gain at equal energy</source>
        <translation>等能量下各得分的增益</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>gain over random</source>
        <translation>相对随机的增益</translation>
    </message>
    <message>
        <source>output 0 + 0.3·output 2</source>
        <translation>输出 0 + 0.3·输出 2</translation>
    </message>
    <message>
        <source>output 0</source>
        <translation>输出 0</translation>
    </message>
    <message>
        <source>largest |λ|</source>
        <translation>最大 |λ|</translation>
    </message>
    <message>
        <source>output 1 + 0.2·output 2</source>
        <translation>输出 1 + 0.2·输出 2</translation>
    </message>
    <message>
        <source>output 1</source>
        <translation>输出 1</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>此样本</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>慢点</translation>
    </message>
    <message>
        <source>Fixed and slow points, with this step&apos;s input held</source>
        <translation>不动点与慢点（固定此步输入）</translation>
    </message>
    <message>
        <source>Found: %1 stable, %2 unstable, %3 slow</source>
        <translation>找到：稳定 %1 个，不稳定 %2 个，慢点 %3 个</translation>
    </message>
    <message>
        <source>searched</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>saliency</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>modes.k is %1, and there are only %2 actuators to choose from.</source>
        <translation>modes.k 为 %1，但可选的执行器只有 %2 个。</translation>
    </message>
    <message>
        <source>A score is not finite, so there is no ranking.</source>
        <translation>有得分不是有限值，因此无法排序。</translation>
    </message>
    <message>
        <source>The time</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The mode</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
    <message>
        <source>|λ|</source>
        <translation>|λ|</translation>
    </message>
    <message>
        <source>Modes and actuators</source>
        <translation>模态与执行器</translation>
    </message>
    <message>
        <source>The leading modes along the trajectory</source>
        <translation>沿轨迹的主导模态</translation>
    </message>
    <message>
        <source>Along the trajectory</source>
        <translation>沿轨迹</translation>
    </message>
    <message>
        <source>This run has no earlier checkpoints.</source>
        <translation>此运行没有更早的检查点。</translation>
    </message>
    <message>
        <source>training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>The leading modes across checkpoints</source>
        <translation>各检查点的主导模态</translation>
    </message>
    <message>
        <source>Across checkpoints, at step %1</source>
        <translation>各检查点，第 %1 步</translation>
    </message>
    <message>
        <source>The leading Lyapunov exponents</source>
        <translation>主导李雅普诺夫指数</translation>
    </message>
    <message>
        <source>Lyapunov exponents: −∞, as a step forgets the whole state</source>
        <translation>李雅普诺夫指数：−∞，因某一步遗忘全部状态</translation>
    </message>
    <message>
        <source>Lyapunov exponents: the largest is %1</source>
        <translation>李雅普诺夫指数：最大为 %1</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>per step</source>
        <translation>每步</translation>
    </message>
    <message>
        <source>accuracy lost (points)</source>
        <translation>准确率下降（百分点）</translation>
    </message>
    <message>
        <source>loss gained</source>
        <translation>损失增量</translation>
    </message>
    <message>
        <source>amplification removed (%)</source>
        <translation>放大消除率 (%)</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>On %1 to %2 coordinates, γ = %3: up and left is better</source>
        <translation>%1 至 %2 个坐标，γ = %3：越靠左上越好</translation>
    </message>
    <message>
        <source>On %1 coordinates, γ = %3: up and left is better</source>
        <translation>%1 个坐标，γ = %3：越靠左上越好</translation>
    </message>
    <message>
        <source>Amplification removed against accuracy lost</source>
        <translation>放大消除率与准确率下降</translation>
    </message>
    <message>
        <source>Only a linear system has a modulus that can be set.</source>
        <translation>只有线性系统的模可以设定。</translation>
    </message>
    <message>
        <source>1/(1 − |λ|)</source>
        <translation>1/(1 − |λ|)</translation>
    </message>
    <message>
        <source>steady gain</source>
        <translation>稳态增益</translation>
    </message>
    <message>
        <source>Gain against the nearness of |λ| to 1</source>
        <translation>增益随 |λ| 趋近 1 的变化</translation>
    </message>
    <message>
        <source>Slope %1 from |λ| = 0.95 on</source>
        <translation>自 |λ| = 0.95 起斜率为 %1</translation>
    </message>
    <message>
        <source>One mode</source>
        <translation>单个模态</translation>
    </message>
    <message>
        <source>The output under an injection</source>
        <translation>注入下的输出</translation>
    </message>
    <message>
        <source>Fixed and slow points</source>
        <translation>不动点与慢点</translation>
    </message>
    <message>
        <source>Gaussian linear systems</source>
        <translation>高斯线性系统</translation>
    </message>
    <message>
        <source>|λ| = %1</source>
        <translation>|λ| = %1</translation>
    </message>
    <message>
        <source>Only %1 of %2 states could be analysed. The spectrum at a state says why not.</source>
        <translation>%2 个状态中只有 %1 个可以分析。原因可查看相应状态的谱。</translation>
    </message>
    <message>
        <source>Loss during training</source>
        <translation>训练过程中的损失</translation>
    </message>
    <message>
        <source>Eigenmodes</source>
        <translation>本征模态</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2, not %3.</source>
        <translation>%1 必须在 0 到 %2 之间，而不是 %3。</translation>
    </message>
    <message>
        <source>The network diverged on this sample.</source>
        <translation>网络在此样本上发散。</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>其他类别</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Reads %1: right</source>
        <translation>识别为 %1：正确</translation>
    </message>
    <message>
        <source>Reads %1 for %2: wrong</source>
        <translation>将 %2 识别为 %1：错误</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a file.</source>
        <translation>无法写入 %1：它不是文件。</translation>
    </message>
    <message>
        <source>%1 holds %2 bytes; the limit is %3.</source>
        <translation>%1 含有 %2 字节；上限为 %3。</translation>
    </message>
    <message>
        <source>The run&apos;s /data/linear is damaged.</source>
        <translation>运行的 /data/linear 已损坏。</translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>%1, new data · %3</source>
        <translation>%1，新数据 · %3</translation>
    </message>
    <message>
        <source>the run&apos;s excerpt of %1, %2 · %3</source>
        <translation>运行中 %1 的节选，%2 · %3</translation>
    </message>
    <message>
        <source>No row has all its values.</source>
        <translation>没有任何一行的值是完整的。</translation>
    </message>
    <message>
        <source>The series and its splits</source>
        <translation>序列及其划分</translation>
    </message>
    <message>
        <source>%1 steps: training | validation | test</source>
        <translation>%1 步：训练 | 验证 | 测试</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>the pairs&apos; periods</source>
        <translation>振子对的周期</translation>
    </message>
    <message>
        <source>period (%1)</source>
        <translation>周期（%1）</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>The series&apos; spectrum</source>
        <translation>序列的频谱</translation>
    </message>
    <message>
        <source>%1, training rows · %2</source>
        <translation>%1，训练行 · %2</translation>
    </message>
    <message>
        <source>Strongest period: %1 (%2)</source>
        <translation>最强周期：%1（%2）</translation>
    </message>
    <message>
        <source>The run&apos;s excerpt holds no whole window.</source>
        <translation>运行的节选中没有完整的窗口。</translation>
    </message>
    <message>
        <source>Forecasts at horizon %1, beside the truth</source>
        <translation>步长 %1 的预测与真值</translation>
    </message>
    <message>
        <source>the last %1 validation steps</source>
        <translation>验证集最后 %1 步</translation>
    </message>
    <message>
        <source>Squared error %1; persistence %2, linear %3</source>
        <translation>平方误差 %1；持续性预测 %2，线性 %3</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>horizon (%1)</source>
        <translation>预测步长（%1）</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Error against horizon</source>
        <translation>误差随预测步长的变化</translation>
    </message>
    <message>
        <source>%1 validation origins</source>
        <translation>%1 个验证起点</translation>
    </message>
    <message>
        <source>Trained up to the mark, and running free beyond it</source>
        <translation>训练只到标记处，之后为自由运行</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>A free-running forecast</source>
        <translation>自由运行预测</translation>
    </message>
    <message>
        <source>validation sample %1</source>
        <translation>验证样本 %1</translation>
    </message>
    <message>
        <source>From the mark on, it reads only its own forecasts</source>
        <translation>从标记处起，模型只读取自身的预测</translation>
    </message>
    <message>
        <source>persistence</source>
        <translation>持续性预测</translation>
    </message>
    <message>
        <source>%1 is not on this machine, and the run holds only an excerpt of it. Set data.path to where it is, or to new data.</source>
        <translation>本机上没有 %1，而运行只保存了其节选。请将 data.path 设为其所在位置，或指向新数据。</translation>
    </message>
    <message>
        <source>horizon %1</source>
        <translation>预测步长 %1</translation>
    </message>
    <message>
        <source>The model forecasts no better than repeating the latest value.</source>
        <translation>模型的预测并不优于重复最新值。</translation>
    </message>
    <message>
        <source>A linear autoregression forecasts at least as well as the model.</source>
        <translation>线性自回归的预测不逊于此模型。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The columns that the model reads, by name or by number, separated by commas. Empty means every column of numbers.</source>
        <translation>模型读取的列，用名称或编号表示，以逗号分隔。留空表示所有数值列。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The columns to forecast, which are read too. Empty means all the inputs.</source>
        <translation>要预测的列，它们也会作为输入。留空表示所有输入列。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The column of times or dates; or a date and a time of day; or a year, a month and so on. Empty finds it, and none takes the rows as even steps.</source>
        <translation>时间或日期列；或日期列加时刻列；或年、月等各列。留空则自动查找，none 表示将各行视为等间隔。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A column of up to 12 known regimes, against which the router is scored. No model is told it. Empty finds it, and none leaves it out.</source>
        <translation>标有至多 12 种已知机制的列，用于给路由器评分。任何模型都不会获知其内容。留空则自动查找，none 表示不使用。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试次</translation>
    </message>
    <message>
        <source>A column that says which trial a row belongs to. Empty finds one called trial, and none leaves it out.</source>
        <translation>标明各行属于哪个试次的列。留空则查找名为 trial 的列，none 表示不使用。</translation>
    </message>
    <message>
        <source>HDF5 dataset</source>
        <translation>HDF5 数据集</translation>
    </message>
    <message>
        <source>Which dataset of an HDF5 file to read, or which group of equally long ones.</source>
        <translation>读取 HDF5 文件中的哪个数据集，或哪个由等长数据集构成的组。</translation>
    </message>
    <message>
        <source>Decimation</source>
        <translation>降采样</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>So many consecutive rows become one step: their mean, at the time of the last.</source>
        <translation>将连续这么多行合为一步：取其均值，时间取最后一行的时间。</translation>
    </message>
    <message>
        <source>How far ahead the model forecasts. It learns every lead up to this, and its error is that at this lead.</source>
        <translation>模型向前预测多远。模型学习不超过此值的所有提前量，误差则按此提前量计算。</translation>
    </message>
    <message>
        <source>Weight prior</source>
        <translation>权重先验</translation>
    </message>
    <message>
        <source>A forecast&apos;s loss gains half of this times its matrices&apos; squared norm, over the number of training windows. That keeps a short series from being learned by heart, and does little to a long one.</source>
        <translation>预测损失会加上此值的一半乘以各矩阵的范数平方，再除以训练窗口数。这可防止死记短序列，而对长序列影响很小。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Needed only where the table leaves it open, as when all its numbers look like 1,234.</source>
        <translation>仅在无法从表格判断时需要，例如所有数字都形如 1,234。</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Needed only where the table leaves it open, as when all its dates look like 01/02/2024.</source>
        <translation>仅在无法从表格判断时需要，例如所有日期都形如 01/02/2024。</translation>
    </message>
    <message>
        <source>The test split is for the end. Stop the run, or let it finish.</source>
        <translation>测试集留到最后使用。请停止运行，或等待其完成。</translation>
    </message>
    <message>
        <source>The test&apos;s forecasts beside their times</source>
        <translation>测试集预测及其时间</translation>
    </message>
    <message>
        <source>%1, test rows · %2</source>
        <translation>%1，测试行 · %2</translation>
    </message>
    <message>
        <source>step, trial after trial</source>
        <translation>步（各试次依次排列）</translation>
    </message>
    <message>
        <source>Test: squared error %1; persistence %2, linear %3</source>
        <translation>测试：平方误差 %1；持续性预测 %2，线性 %3</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not UTF-8 text. Save the file as CSV UTF-8.</source>
        <translation>列“%1”不是 UTF-8 文本。请将文件另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: row %3 has the same time. If they belong to different trials, name that column in data.trial. To take the rows as even steps, set data.time to none.</source>
        <translation>%1，列“%2”：第 %3 行的时间与之相同。若它们属于不同试次，请在 data.trial 中指定该列。若要将各行视为等间隔，请将 data.time 设为 none。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, %2 was taken to mark a missing value.</source>
        <translation>“%1”中的 %2 已视为缺失值标记。</translation>
    </message>
    <message>
        <source>Columns that hold no numbers, and were left out: %1.</source>
        <translation>不含数值、已略去的列：%1。</translation>
    </message>
    <message>
        <source>%1 has too few rows with a time to forecast from.</source>
        <translation>%1 中带时间的行太少，无法预测。</translation>
    </message>
    <message>
        <source>%1 has two trials. Trials split whole, so it takes three to train, validate and test. Use one of them, or more.</source>
        <translation>%1 有两个试次。试次按整体划分，因此训练、验证和测试共需三个。请只用其中一个，或提供更多试次。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 different labels; the limit is %3.</source>
        <translation>列“%1”有 %2 种不同的标签；上限为 %3。</translation>
    </message>
    <message>
        <source>The rows were newest first, and have been turned round.</source>
        <translation>各行原为从新到旧排列，已反转。</translation>
    </message>
    <message>
        <source>The rows were not in time order, and have been sorted.</source>
        <translation>各行原本未按时间排列，已排序。</translation>
    </message>
    <message>
        <source>Rows left out for lack of a time or a trial: %1, the first at %2.</source>
        <translation>因缺少时间或试次而略去的行：%1，首次出现于 %2。</translation>
    </message>
    <message>
        <source>Rows with a missing value: %1, the first at %2. They are gaps, and nothing is filled in.</source>
        <translation>含缺失值的行：%1，首次出现于 %2。这些行视为缺口，不作任何填补。</translation>
    </message>
    <message>
        <source>Rows left over by the decimation: %1.</source>
        <translation>降采样后剩余的行：%1。</translation>
    </message>
    <message>
        <source>The run&apos;s /data/excerpt is damaged.</source>
        <translation>运行的 /data/excerpt 已损坏。</translation>
    </message>
    <message>
        <source>To be added to a date, the column &quot;%1&quot; must hold times of day, or be called hour, minute or second.</source>
        <translation>要与日期相加，列“%1”必须是一天中的时刻，或名为 hour、minute 或 second。</translation>
    </message>
    <message>
        <source>%1 has no column of numbers to forecast. %2</source>
        <translation>%1 没有可预测的数值列。%2</translation>
    </message>
    <message>
        <source>%1 would give %2 inputs; the limit is %3. Name some in data.columns. Each row must be one time.</source>
        <translation>%1 会产生 %2 个输入；上限为 %3。请在 data.columns 中指定其中一部分。每行必须对应一个时刻。</translation>
    </message>
    <message>
        <source>%1, columns &quot;%2&quot;: these are not a year, a month and so on. Set data.time.</source>
        <translation>%1，列“%2”：这些不是年、月等列。请设置 data.time。</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;%1&quot; are too large to square.</source>
        <translation>列“%1”中的数值过大，无法求平方。</translation>
    </message>
    <message>
        <source>The run&apos;s /data/scaling is damaged.</source>
        <translation>运行的 /data/scaling 已损坏。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>%1 is too short: the %2 part has %3 steps in its longest trial, and a window with its horizon takes %4. Lower task.length, task.horizon or data.decimation.</source>
        <translation>%1 太短：%2部分最长的试次有 %3 步，而一个窗口加预测步长需要 %4 步。请调低 task.length、task.horizon 或 data.decimation。</translation>
    </message>
    <message>
        <source>Trials left out as shorter than a window and its horizon: %1.</source>
        <translation>因短于窗口加预测步长而略去的试次：%1。</translation>
    </message>
    <message>
        <source>⚠ Its rows are %1 times as far apart as those of training. The model has not learned that rate.</source>
        <translation>⚠ 其行间隔是训练数据的 %1 倍。模型未学习过这种采样率。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; never changes in training, so the model ignores it.</source>
        <translation>“%1”在训练中从不变化，因此模型将其忽略。</translation>
    </message>
    <message>
        <source>The series has not been read yet.</source>
        <translation>序列尚未读取。</translation>
    </message>
    <message>
        <source>The model was trained on %1. Name as many columns and targets, in the same order.</source>
        <translation>模型是在 %1 上训练的。请按相同顺序指定同样数量的列和目标。</translation>
    </message>
    <message>
        <source>data.columns must name %1 different columns of numbers in %2.</source>
        <translation>data.columns 必须指定 %2 中 %1 个不同的数值列。</translation>
    </message>
    <message>
        <source>Only the data that the run began with has that split.</source>
        <translation>只有运行开始时所用的数据才有该划分。</translation>
    </message>
    <message>
        <source>A forecast needs a series: set data.source to file or drawn.</source>
        <translation>预测需要序列：请将 data.source 设为 file 或 drawn。</translation>
    </message>
    <message>
        <source>The drawn series has one column, signal. Clear data.columns, or set data.path.</source>
        <translation>合成序列只有 signal 一列。请清空 data.columns，或设置 data.path。</translation>
    </message>
    <message>
        <source>task.horizon times the targets is %1; the limit is %2.</source>
        <translation>task.horizon 与目标数之积为 %1；上限为 %2。</translation>
    </message>
    <message>
        <source>%1 is too short: this model needs %2 steps in one trial.</source>
        <translation>%1 太短：此模型需要单个试次中有 %2 步。</translation>
    </message>
    <message>
        <source>This view is of a forecast, and task.kind is another.</source>
        <translation>此视图用于预测，而 task.kind 是其他任务。</translation>
    </message>
    <message>
        <source>a drawn series</source>
        <translation>合成序列</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1（自 %2 起）</translation>
    </message>
    <message>
        <source>Forecasts beside the truth</source>
        <translation>预测与真值</translation>
    </message>
    <message>
        <source>LibTorch %1 finds no CUDA device. Use --device cpu.</source>
        <translation>LibTorch %1 未找到 CUDA 设备。请使用 --device cpu。</translation>
    </message>
    <message>
        <source>h′ = tanh(Wh + u)</source>
        <translation>h′ = tanh(Wh + u)</translation>
    </message>
    <message>
        <source>h′ = modReLU(Wh + u), with WᵀW = I</source>
        <translation>h′ = modReLU(Wh + u)，其中 WᵀW = I</translation>
    </message>
    <message>
        <source>h′ = z·h + (1 − z)·tanh(u + r·Wh), with gates z and r</source>
        <translation>h′ = z·h + (1 − z)·tanh(u + r·Wh)，z 和 r 为门</translation>
    </message>
    <message>
        <source>z′ = λz + γu, with |λ| &lt; 1</source>
        <translation>z′ = λz + γu，其中 |λ| &lt; 1</translation>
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
        <translation>没有可供比较的任务。请先选择 task.kind。</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>%1 of %2 symbols right</source>
        <translation>%2 个符号中 %1 个正确</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>prediction, and target (dashed)</source>
        <translation>预测值与目标（虚线）</translation>
    </message>
    <message>
        <source>Squared error %1 on this sample</source>
        <translation>此样本的平方误差为 %1</translation>
    </message>
    <message>
        <source>Mean squared error %1</source>
        <translation>均方误差 %1</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Part of the network diverged on this sample. Undo the last edit, or lower the step h.</source>
        <translation>部分网络在此样本上发散。请撤销上一次修改，或减小步长 h。</translation>
    </message>
    <message>
        <source>Prediction against target</source>
        <translation>预测值与目标</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A layer&apos;s state along the sequence</source>
        <translation>某层状态沿序列的变化</translation>
    </message>
    <message>
        <source>State of layer %1</source>
        <translation>第 %1 层的状态</translation>
    </message>
    <message>
        <source>state variable</source>
        <translation>状态变量</translation>
    </message>
    <message>
        <source>Gradient norm back along the sequence</source>
        <translation>沿序列回传的梯度范数</translation>
    </message>
    <message>
        <source>Gradient back along the sequence</source>
        <translation>沿序列回传的梯度</translation>
    </message>
    <message>
        <source>The gradient diverged</source>
        <translation>梯度已发散</translation>
    </message>
    <message>
        <source>‖∂loss/∂state‖</source>
        <translation>‖∂损失/∂状态‖</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Eigenvalues of the Jacobian at step %1</source>
        <translation>第 %1 步雅可比矩阵的特征值</translation>
    </message>
    <message>
        <source>Jacobian of a step: spectral radius %1</source>
        <translation>单步雅可比矩阵：谱半径 %1</translation>
    </message>
    <message>
        <source>median and range along the sequence</source>
        <translation>沿序列的中位数与范围</translation>
    </message>
    <message>
        <source>Spectral radius during training</source>
        <translation>训练过程中的谱半径</translation>
    </message>
    <message>
        <source>Spectral radius at the checkpoints</source>
        <translation>各检查点的谱半径</translation>
    </message>
    <message>
        <source>on the sample</source>
        <translation>在此样本上</translation>
    </message>
    <message>
        <source>Diverged at step %1</source>
        <translation>在第 %1 步发散</translation>
    </message>
    <message>
        <source>layer: median, 10–90%</source>
        <translation>层：中位数，10–90%</translation>
    </message>
    <message>
        <source>The radii have diverged. Lower the step h, or the gain μ.</source>
        <translation>半径已发散。请减小步长 h 或增益 μ。</translation>
    </message>
    <message>
        <source>Median r/R = %1; %2% of the time within %3% of R</source>
        <translation>r/R 中位数 = %1；%2% 的时间与 R 相差不超过 %3%</translation>
    </message>
    <message>
        <source>radius r/R</source>
        <translation>半径 r/R</translation>
    </message>
    <message>
        <source>share of time (%)</source>
        <translation>时间占比 (%)</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>点云</translation>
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
        <translation>发散：%1/%2 个状态。请减小 h 或 μ</translation>
    </message>
    <message>
        <source>Phase portrait at step %1</source>
        <translation>第 %1 步的相图</translation>
    </message>
    <message>
        <source>E = r²/2</source>
        <translation>E = r²/2</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>振子对 %1</translation>
    </message>
    <message>
        <source>R²/2</source>
        <translation>R²/2</translation>
    </message>
    <message>
        <source>Energy over time</source>
        <translation>能量随时间的变化</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>x over time</source>
        <translation>x 随时间的变化</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Distribution of the radius</source>
        <translation>半径分布</translation>
    </message>
    <message>
        <source>every pair of layer %1 · %2</source>
        <translation>第 %1 层所有振子对 · %2</translation>
    </message>
    <message>
        <source>Gain μ</source>
        <translation>增益 μ</translation>
    </message>
    <message>
        <source>How strongly a pair is pulled to its limit cycle. At 0 it only rotates. Where μ is learned, this scales each pair&apos;s value.</source>
        <translation>振子对被拉向极限环的强度。为 0 时只作旋转。若 μ 可学习，此值会缩放各振子对的取值。</translation>
    </message>
    <message>
        <source>Radius R</source>
        <translation>半径 R</translation>
    </message>
    <message>
        <source>The amplitude at which gain turns to loss. Where R is learned, this scales each pair&apos;s value.</source>
        <translation>增益转为损耗处的振幅。若 R 可学习，此值会缩放各振子对的取值。</translation>
    </message>
    <message>
        <source>Frequency ω</source>
        <translation>频率 ω</translation>
    </message>
    <message>
        <source>rad per unit time</source>
        <translation>rad/单位时间</translation>
    </message>
    <message>
        <source>The angular frequency of the fastest pair. Where ω is learned, this scales each pair&apos;s value.</source>
        <translation>最快振子对的角频率。若 ω 可学习，此值会缩放各振子对的取值。</translation>
    </message>
    <message>
        <source>Step h</source>
        <translation>步长 h</translation>
    </message>
    <message>
        <source>The time that passes in one step of the sequence.</source>
        <translation>序列中一步所经过的时间。</translation>
    </message>
    <message>
        <source>Drive A</source>
        <translation>驱动 A</translation>
    </message>
    <message>
        <source>The amplitude of a force A·sin(Ωt) on ẏ of every pair in the first layer.</source>
        <translation>作用于第一层各振子对 ẏ 上的力 A·sin(Ωt) 的振幅。</translation>
    </message>
    <message>
        <source>Drive Ω</source>
        <translation>驱动 Ω</translation>
    </message>
    <message>
        <source>The angular frequency of that force.</source>
        <translation>该力的角频率。</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>积分器</translation>
    </message>
    <message>
        <source>Explicit Euler, the midpoint method, classical Runge–Kutta, or symplectic Euler with the loss term implicit.</source>
        <translation>显式欧拉法、中点法、经典龙格–库塔法，或损耗项取隐式的辛欧拉法。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>μ(1 − (x² + y²)/R²), whose limit cycle is a circle, or Van der Pol&apos;s own μ(1 − x²/R²), which gives relaxation oscillations.</source>
        <translation>μ(1 − (x² + y²)/R²)，其极限环为圆；或范德波尔原本的 μ(1 − x²/R²)，它产生弛豫振荡。</translation>
    </message>
    <message>
        <source>Spread of ω</source>
        <translation>ω 的跨度</translation>
    </message>
    <message>
        <source>The ratio of the fastest pair&apos;s frequency to the slowest&apos;s, before learning. The others are evenly spaced in log between them.</source>
        <translation>学习前最快与最慢振子对的频率之比。其余振子对在两者之间按对数等距分布。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>初始 x</translation>
    </message>
    <message>
        <source>Every pair of a network begins each sequence at this x, with y = 0.</source>
        <translation>网络中每个振子对在每个序列开始时都取此 x，且 y = 0。</translation>
    </message>
    <message>
        <source>Learn ω</source>
        <translation>学习 ω</translation>
    </message>
    <message>
        <source>Whether each pair learns its frequency, up to twice oscillator.omega.</source>
        <translation>各振子对是否学习自身频率，上限为 oscillator.omega 的两倍。</translation>
    </message>
    <message>
        <source>Learn μ</source>
        <translation>学习 μ</translation>
    </message>
    <message>
        <source>Whether each pair learns a factor on its gain.</source>
        <translation>各振子对是否学习自身增益的系数。</translation>
    </message>
    <message>
        <source>Learn R</source>
        <translation>学习 R</translation>
    </message>
    <message>
        <source>Whether each pair learns a factor on its radius.</source>
        <translation>各振子对是否学习自身半径的系数。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>What is measured when task.kind is none: the cycle and the drift towards it, entrainment by the drive, each integrator&apos;s stable steps, or the memory of an untrained layer.</source>
        <translation>task.kind 为 none 时测量的内容：极限环及趋向它的漂移、驱动引起的锁频、各积分器的稳定步长，或未训练层的记忆。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>The probes measure Van der Pol pairs, not network.cell = %1. Choose a task.kind for it.</source>
        <translation>探测针对的是范德波尔振子对，而非 network.cell = %1。请为其选择 task.kind。</translation>
    </message>
    <message>
        <source>alone, %1 with h = %2 · %3</source>
        <translation>单独运行，%1，h = %2 · %3</translation>
    </message>
    <message>
        <source>&gt; %1</source>
        <translation>&gt; %1</translation>
    </message>
    <message>
        <source>At μ = 0 a pair only rotates, so there is no drift to fit.</source>
        <translation>μ = 0 时振子对只作旋转，没有可拟合的漂移。</translation>
    </message>
    <message>
        <source>theory, C = ½</source>
        <translation>理论，C = ½</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>⟨Ė⟩ = Cμr²(1 − r²/R²) with C = %1</source>
        <translation>⟨Ė⟩ = Cμr²(1 − r²/R²)，C = %1</translation>
    </message>
    <message>
        <source>⟨Ė⟩ = Cμr²(1 − r²/4R²) with C = %1</source>
        <translation>⟨Ė⟩ = Cμr²(1 − r²/4R²)，C = %1</translation>
    </message>
    <message>
        <source>Cycle-averaged drift of the energy</source>
        <translation>能量的周期平均漂移</translation>
    </message>
    <message>
        <source>Diverged in one step</source>
        <translation>一步即发散</translation>
    </message>
    <message>
        <source>⟨Ė⟩ per unit time</source>
        <translation>单位时间 ⟨Ė⟩</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>⟨sin Δφ⟩, from Δφ = 90°</source>
        <translation>⟨sin Δφ⟩，初始 Δφ = 90°</translation>
    </message>
    <message>
        <source>Phase half-life under the drive: %1, %2, %3</source>
        <translation>驱动下的相位半衰期：%1、%2、%3</translation>
    </message>
    <message>
        <source>Phase half-life: %1, %2, %3</source>
        <translation>相位半衰期：%1、%2、%3</translation>
    </message>
    <message>
        <source>no noise</source>
        <translation>无噪声</translation>
    </message>
    <message>
        <source>noise %1 R</source>
        <translation>噪声 %1 R</translation>
    </message>
    <message>
        <source>How long a phase difference survives noise and drive</source>
        <translation>相位差在噪声与驱动下能保持多久</translation>
    </message>
    <message>
        <source>Under every drive this pair diverges, or turns too slowly to be timed.</source>
        <translation>在所有驱动下，此振子对要么发散，要么转得太慢而无法测定周期。</translation>
    </message>
    <message>
        <source>drive frequency Ω/ω</source>
        <translation>驱动频率 Ω/ω</translation>
    </message>
    <message>
        <source>drive strength A/ωR</source>
        <translation>驱动强度 A/ωR</translation>
    </message>
    <message>
        <source>slip (0 is locked)</source>
        <translation>滑移（0 为锁定）</translation>
    </message>
    <message>
        <source>Adler&apos;s edge</source>
        <translation>Adler 边界</translation>
    </message>
    <message>
        <source>your drive</source>
        <translation>当前驱动</translation>
    </message>
    <message>
        <source>slip: (frequency − Ω)/ω</source>
        <translation>滑移：(频率 − Ω)/ω</translation>
    </message>
    <message>
        <source>With no drive</source>
        <translation>无驱动时</translation>
    </message>
    <message>
        <source>At A = %1: diverged, or too slow to time</source>
        <translation>A = %1 时：发散，或太慢而无法测定</translation>
    </message>
    <message>
        <source>At A = %1: locked to Ω = %2</source>
        <translation>A = %1 时：锁定于 Ω = %2</translation>
    </message>
    <message>
        <source>At A = %1: slips past Ω = %2</source>
        <translation>A = %1 时：相对 Ω = %2 滑移</translation>
    </message>
    <message>
        <source>Entrainment by a sinusoidal drive</source>
        <translation>正弦驱动下的锁频</translation>
    </message>
    <message>
        <source>Arnold tongue</source>
        <translation>阿诺德舌</translation>
    </message>
    <message>
        <source>Where each integrator keeps the cycle</source>
        <translation>各积分器保持极限环的区域</translation>
    </message>
    <message>
        <source>a pair alone, 800 steps from its cycle; grey has diverged, and dots are in use · %1</source>
        <translation>单个振子对，从极限环出发 800 步；灰色为发散，圆点为当前取值 · %1</translation>
    </message>
    <message>
        <source>settled ÷ true radius</source>
        <translation>稳态半径 ÷ 真实半径</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1（当前）</translation>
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
        <translation>每步增长 |λ|</translation>
    </message>
    <message>
        <source>What each integrator does to a pure rotation</source>
        <translation>各积分器对纯旋转的影响</translation>
    </message>
    <message>
        <source>a pair alone, at μ = 0 · %1</source>
        <translation>单个振子对，μ = 0 · %1</translation>
    </message>
    <message>
        <source>A pure rotation grows where |λ| &gt; 1</source>
        <translation>|λ| &gt; 1 处纯旋转会增长</translation>
    </message>
    <message>
        <source>delay (steps)</source>
        <translation>延迟（步）</translation>
    </message>
    <message>
        <source>squared error on test steps</source>
        <translation>测试步平方误差</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 个振子对</translation>
    </message>
    <message>
        <source>%1 tanh units</source>
        <translation>%1 个 tanh 单元</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Recall by untrained layers</source>
        <translation>未训练层的回忆能力</translation>
    </message>
    <message>
        <source>white noise; input scales %1 (pairs) and %2 (tanh), chosen on validation steps · %3</source>
        <translation>白噪声；输入尺度 %1（振子对）和 %2（tanh），在验证步上选定 · %3</translation>
    </message>
    <message>
        <source>Mean error: pairs %1, tanh %2</source>
        <translation>平均误差：振子对 %1，tanh %2</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>欧拉法</translation>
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
        <translation>辛欧拉法</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>This view is of a Van der Pol pair and its limit cycle, and the %1 has neither.</source>
        <translation>此视图用于范德波尔振子对及其极限环，而 %1 两者都没有。</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>This view is of a network, and task.kind is none.</source>
        <translation>此视图用于网络，而 task.kind 为 none。</translation>
    </message>
    <message>
        <source>the cell alone</source>
        <translation>单元本身</translation>
    </message>
    <message>
        <source>%1 probe</source>
        <translation>%1 探测</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Van der Pol cell</source>
        <translation>范德波尔单元</translation>
    </message>
    <message>
        <source>The main results, under the cell&apos;s equation</source>
        <translation>主要结果及单元方程</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>相图</translation>
    </message>
    <message>
        <source>Cycle-averaged drift against radius</source>
        <translation>周期平均漂移随半径的变化</translation>
    </message>
    <message>
        <source>How long a phase difference survives</source>
        <translation>相位差能保持多久</translation>
    </message>
    <message>
        <source>Entrainment against drive strength and frequency</source>
        <translation>锁频随驱动强度和频率的变化</translation>
    </message>
    <message>
        <source>Stability over hω and hμ, for each integrator</source>
        <translation>各积分器在 hω 与 hμ 上的稳定性</translation>
    </message>
    <message>
        <source>Growth of a pure rotation, for each integrator</source>
        <translation>各积分器下纯旋转的增长</translation>
    </message>
    <message>
        <source>Recall by untrained layers, against delay</source>
        <translation>未训练层的回忆能力随延迟的变化</translation>
    </message>
    <message>
        <source>Eigenvalues of the Jacobian</source>
        <translation>雅可比矩阵的特征值</translation>
    </message>
    <message>
        <source>Gradient norm during training</source>
        <translation>训练过程中的梯度范数</translation>
    </message>
    <message>
        <source>Gradient norm and learning rate during training</source>
        <translation>训练过程中的梯度范数与学习率</translation>
    </message>
    <message>
        <source>pair %1 of layer %2</source>
        <translation>第 %2 层振子对 %1</translation>
    </message>
    <message>
        <source>one pair</source>
        <translation>单个振子对</translation>
    </message>
    <message>
        <source>%1 (ω = %2, μ = %3, R = %4) · %5</source>
        <translation>%1 (ω = %2, μ = %3, R = %4) · %5</translation>
    </message>
    <message>
        <source>Trained on %1 · %2</source>
        <translation>训练于 %1 · %2</translation>
    </message>
    <message>
        <source>power ratio</source>
        <translation>功率比</translation>
    </message>
    <message>
        <source>phase (rad)</source>
        <translation>相位 (rad)</translation>
    </message>
    <message>
        <source>slice %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>%1, by slice·channel (the first %2)</source>
        <translation>%1，按切片·通道（前 %2 个）</translation>
    </message>
    <message>
        <source>%1, by slice·channel</source>
        <translation>%1，按切片·通道</translation>
    </message>
    <message>
        <source>%1: transmission</source>
        <translation>%1：透射率</translation>
    </message>
    <message>
        <source>%1: phase</source>
        <translation>%1：相位</translation>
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
        <translation>x 抽头</translation>
    </message>
    <message>
        <source>y tap</source>
        <translation>y 抽头</translation>
    </message>
    <message>
        <source>from channel − 1</source>
        <translation>源通道 − 1</translation>
    </message>
    <message>
        <source>to channel − 1</source>
        <translation>目标通道 − 1</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>in the machine</source>
        <translation>机器中</translation>
    </message>
    <message>
        <source>intensity |z|²</source>
        <translation>光强 |z|²</translation>
    </message>
    <message>
        <source>The material&apos;s response</source>
        <translation>材料响应</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>透射率</translation>
    </message>
    <message>
        <source>Phase shift</source>
        <translation>相移</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>intensity</source>
        <translation>光强</translation>
    </message>
    <message>
        <source>Phase of sample %1 (label: %2)</source>
        <translation>样本 %1 的相位（标签：%2）</translation>
    </message>
    <message>
        <source>fate at pass 32</source>
        <translation>第 32 轮的终态</translation>
    </message>
    <message>
        <source>How trajectories end</source>
        <translation>轨迹的终态</translation>
    </message>
    <message>
        <source>Trajectories (validation)</source>
        <translation>轨迹（验证集）</translation>
    </message>
    <message>
        <source>samples (%)</source>
        <translation>样本 (%)</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>How far a corrupted image&apos;s state is from its clean original&apos;s</source>
        <translation>退化图像的状态与干净原图状态的距离</translation>
    </message>
    <message>
        <source>Repair of %1 (validation)</source>
        <translation>%1 的修复（验证集）</translation>
    </message>
    <message>
        <source>‖S − S clean‖ / ‖S clean‖</source>
        <translation>‖S − S 干净‖ / ‖S 干净‖</translation>
    </message>
    <message>
        <source>Recurrence succeeds</source>
        <translation>循环成功</translation>
    </message>
    <message>
        <source>Recurrence fails</source>
        <translation>循环失败</translation>
    </message>
    <message>
        <source>The answer flips</source>
        <translation>答案翻转</translation>
    </message>
    <message>
        <source>The state converges</source>
        <translation>状态收敛</translation>
    </message>
    <message>
        <source>The state cycles</source>
        <translation>状态周期变化</translation>
    </message>
    <message>
        <source>The first sample of each kind</source>
        <translation>每种情形的首个样本</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>溢出</translation>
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
        <translation>每轮后的振幅与答案（标签：%1）</translation>
    </message>
    <message>
        <source>Amplitude and answer after each pass</source>
        <translation>每轮后的振幅与答案</translation>
    </message>
    <message>
        <source>|S|</source>
        <translation>|S|</translation>
    </message>
    <message>
        <source>Phase of channel 1</source>
        <translation>通道 1 的相位</translation>
    </message>
    <message>
        <source>detector for %1</source>
        <translation>%1 的探测器</translation>
    </message>
    <message>
        <source>brightest other</source>
        <translation>其余最亮者</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>探测器</translation>
    </message>
    <message>
        <source>%1, stored test sample %2</source>
        <translation>%1，已存测试样本 %2</translation>
    </message>
    <message>
        <source>your drawing</source>
        <translation>您的手绘</translation>
    </message>
    <message>
        <source>your picture</source>
        <translation>您的图片</translation>
    </message>
    <message>
        <source>The validation samples of %1 go from 0 to %2.</source>
        <translation>%1 的验证样本编号为 0 到 %2。</translation>
    </message>
    <message>
        <source>%1, validation sample %2</source>
        <translation>%1，验证样本 %2</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>The amplifiers that the passive elements need</source>
        <translation>无源元件所需的放大器</translation>
    </message>
    <message>
        <source>Trained on %1 · %2 · the total includes 3 dB for the input combiner</source>
        <translation>训练于 %1 · %2 · 总计含输入合束器的 3 dB</translation>
    </message>
    <message>
        <source>Gain: %1 dB a pass</source>
        <translation>增益：每轮 %1 dB</translation>
    </message>
    <message>
        <source>power gain (dB)</source>
        <translation>功率增益 (dB)</translation>
    </message>
    <message>
        <source>The photonic state machine on %1</source>
        <translation>%1 上的光子状态机</translation>
    </message>
    <message>
        <source>Frames: %1. Curves: %2.</source>
        <translation>帧：%1。曲线：%2。</translation>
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
        <translation>Sₜ₊₁ = %4(%5),  %4 = %1 × [模板 → 耦合器 → 掩模 + 泵浦 → %2],  T = %3</translation>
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
        <translation>%1 必须有 intensity 和 transmission 列，如有相位则还需 phase 列。</translation>
    </message>
    <message>
        <source>%1: an intensity cannot be negative, and a transmission must be from 0 to 10. For percent or decibels, put % or dB in the column&apos;s name.</source>
        <translation>%1：光强不能为负，透射率必须在 0 到 10 之间。若单位为百分比或分贝，请在列名中加上 % 或 dB。</translation>
    </message>
    <message>
        <source>%1 has %2 complete rows. A response takes from 4 to 100000.</source>
        <translation>%1 有 %2 个完整的行。响应需要 4 到 100000 行。</translation>
    </message>
    <message>
        <source>%1: rows left out for a missing value: %2.</source>
        <translation>%1：因缺失值而略去的行：%2。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: row %3 has the same intensity.</source>
        <translation>%1，列“%2”：第 %3 行的光强与之相同。</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3 times a white pixel&apos;s intensity, which the machine would never see. Set response.intensity to a white pixel&apos;s, in the table&apos;s units.</source>
        <translation>%1 的范围是白色像素光强的 %2 到 %3 倍，机器不会遇到这样的光强。请将 response.intensity 设为白色像素的光强，单位与表格一致。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is the intensity, &quot;%3&quot; is a ratio of %4, and %5. Beyond the table the response is held.</source>
        <translation>%1：“%2”为光强，“%3”为%4之比，%5。超出表格范围时响应保持端点值。</translation>
    </message>
    <message>
        <source>amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>powers</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>there is no phase</source>
        <translation>没有相位</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the phase in degrees</source>
        <translation>“%1”为相位（度）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the phase in radians</source>
        <translation>“%1”为相位（弧度）</translation>
    </message>
    <message>
        <source>response.table is set, so photonic.response must be measured.</source>
        <translation>已设置 response.table，因此 photonic.response 必须为 measured。</translation>
    </message>
    <message>
        <source>photonic.response is measured, so response.table must name a file.</source>
        <translation>photonic.response 为 measured，因此 response.table 必须指定文件。</translation>
    </message>
    <message>
        <source>The intensities in %1 are too close together to interpolate.</source>
        <translation>%1 中的光强值过于接近，无法插值。</translation>
    </message>
    <message>
        <source>The response smooths the table by up to %1 in amplitude.</source>
        <translation>响应对表格作了平滑，振幅偏差至多 %1。</translation>
    </message>
    <message>
        <source>Passes T</source>
        <translation>轮数 T</translation>
    </message>
    <message>
        <source>The largest number of passes in training: each batch draws T from 1, 2, 4, … up to this. The headline accuracy is measured at this T.</source>
        <translation>训练中的最大轮数：每个批次从 1、2、4、… 直至此值中抽取 T。主要报告的准确率在此 T 下测得。</translation>
    </message>
    <message>
        <source>Nonlinearity α</source>
        <translation>非线性 α</translation>
    </message>
    <message>
        <source>Strength of the material&apos;s response, per unit of intensity. At 0 every response is linear.</source>
        <translation>单位光强下材料响应的强度。为 0 时所有响应均为线性。</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>噪声 σ</translation>
    </message>
    <message>
        <source>Standard deviation of the Gaussian noise that each slice adds to the real and the imaginary part of every voxel. A white input pixel has amplitude 1, shared among the channels.</source>
        <translation>每个切片加到各体素实部和虚部上的高斯噪声的标准差。白色输入像素的振幅为 1，由各通道分摊。</translation>
    </message>
    <message>
        <source>Loss per pass</source>
        <translation>每轮损耗</translation>
    </message>
    <message>
        <source>Share of the power that the material absorbs in one pass, spread evenly over the slices, on top of what the masks absorb.</source>
        <translation>一轮中材料吸收的功率比例，均摊到各切片，不含掩模本身的吸收。</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>The material&apos;s nonlinear response: z / (1 + α|z|²), the Kerr phase z·exp(iα|z|²), none, or that of response.table at the intensity α|z|².</source>
        <translation>材料的非线性响应：z / (1 + α|z|²)、克尔相位 z·exp(iα|z|²)、none，或 response.table 在光强 α|z|² 处的响应。</translation>
    </message>
    <message>
        <source>Response table</source>
        <translation>响应表</translation>
    </message>
    <message>
        <source>A file with the columns intensity, transmission and phase, for the measured response. Put %, dB or deg in a column&apos;s name for those units.</source>
        <translation>含 intensity、transmission 和 phase 列的文件，给出实测响应。在列名中加上 %、dB 或 deg 可使用相应单位。</translation>
    </message>
    <message>
        <source>Ratio of</source>
        <translation>比值类型</translation>
    </message>
    <message>
        <source>What the table&apos;s transmission is a ratio of. With auto it is power, unless the column&apos;s name says amplitude or field.</source>
        <translation>表中的透射率是何种量之比。为 auto 时取功率，除非列名中含 amplitude 或 field。</translation>
    </message>
    <message>
        <source>White intensity</source>
        <translation>白色光强</translation>
    </message>
    <message>
        <source>The intensity of a white input pixel, in the table&apos;s units.</source>
        <translation>白色输入像素的光强，单位与表格一致。</translation>
    </message>
    <message>
        <source>The SHA-256 of response.table, which a run fills in as it begins.</source>
        <translation>response.table 的 SHA-256，由运行在开始时填入。</translation>
    </message>
    <message>
        <source>Phase error</source>
        <translation>相位误差</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>The standard deviation of a fixed error in the phase of every mask pixel, stencil tap and coupler entry. Training under it adapts to that one build.</source>
        <translation>每个掩模像素、模板抽头和耦合器元素的固定相位误差的标准差。带此误差训练会适应该特定的制造实例。</translation>
    </message>
    <message>
        <source>Phase bits</source>
        <translation>相位位数</translation>
    </message>
    <message>
        <source>Those phases are rounded to 2 to this power levels, and at 0 they are not. Training passes its gradient straight through the rounding.</source>
        <translation>这些相位被量化为 2 的此值次方个等级，为 0 时不量化。训练时梯度直通量化环节。</translation>
    </message>
    <message>
        <source>Which draw of the phase errors the machine has.</source>
        <translation>机器采用哪一次抽样的相位误差。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道数</translation>
    </message>
    <message>
        <source>Optical channels in the state, each a complex 28×28 frame.</source>
        <translation>状态中的光学通道，每个都是 28×28 的复数帧。</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>抽头间距</translation>
    </message>
    <message>
        <source>The distance between the taps of each slice&apos;s 3×3 stencil. There is one entry for each slice, so the list&apos;s length is the depth D.</source>
        <translation>各切片 3×3 模板的抽头间距。每个切片对应一项，因此列表长度即深度 D。</translation>
    </message>
    <message>
        <source>Detector size</source>
        <translation>探测器尺寸</translation>
    </message>
    <message>
        <source>Side of each of the ten square detectors, which lie one pixel apart.</source>
        <translation>十个方形探测器的边长，它们彼此相隔一个像素。</translation>
    </message>
    <message>
        <source>Logit scale</source>
        <translation>Logit 尺度</translation>
    </message>
    <message>
        <source>The fixed factor from detected intensity to logit. It sets the loss and the confidence, but never which detector wins.</source>
        <translation>从探测光强到 logit 的固定系数。它决定损失和置信度，但不影响哪个探测器胜出。</translation>
    </message>
    <message>
        <source>Vary T</source>
        <translation>可变 T</translation>
    </message>
    <message>
        <source>Draw T anew for each batch. When this is off, every batch makes photonic.recurrences passes.</source>
        <translation>每个批次重新抽取 T。关闭时，每个批次都进行 photonic.recurrences 轮。</translation>
    </message>
    <message>
        <source>Early passes λ</source>
        <translation>前期轮次 λ</translation>
    </message>
    <message>
        <source>The loss is the last pass&apos;s cross-entropy plus λ times the mean over the earlier passes.</source>
        <translation>损失等于最后一轮的交叉熵，加上 λ 乘以之前各轮的均值。</translation>
    </message>
    <message>
        <source>Inject each pass</source>
        <translation>每轮注入</translation>
    </message>
    <message>
        <source>Whether the question enters at every pass. When this is off, it enters at the first alone.</source>
        <translation>问题是否每轮都注入。关闭时只在第一轮注入。</translation>
    </message>
    <message>
        <source>Input energy</source>
        <translation>输入能量</translation>
    </message>
    <message>
        <source>A factor on the energy of each injection of the question.</source>
        <translation>每次注入问题的能量系数。</translation>
    </message>
    <message>
        <source>Photon budget</source>
        <translation>光子预算</translation>
    </message>
    <message>
        <source>The photons in all the injections of one question together. The detectors then count photons, with shot noise, except in the training loss. At 0 they are noiseless.</source>
        <translation>一个问题所有注入的光子总数。此时探测器按光子计数并带有散粒噪声，训练损失中除外。为 0 时无噪声。</translation>
    </message>
    <message>
        <source>Untied copies</source>
        <translation>独立副本</translation>
    </message>
    <message>
        <source>How many volumes, each with its own weights, take the passes in turn. With as many as there are passes, the machine is feed-forward. They may have 32 slices in all.</source>
        <translation>有多少个各具独立权重的光学体轮流承担各轮。数量与轮数相同时，机器即为前馈式。切片总数至多为 32。</translation>
    </message>
    <message>
        <source>Mask pitch</source>
        <translation>掩模间距</translation>
    </message>
    <message>
        <source>The side of the squares of pixels that share a mask&apos;s and a pump&apos;s values.</source>
        <translation>共用同一掩模值和泵浦值的像素方块的边长。</translation>
    </message>
    <message>
        <source>Initial gain</source>
        <translation>初始增益</translation>
    </message>
    <message>
        <source>A factor on each slice&apos;s amplitude gain before training. Near 1.2, faint light keeps its power.</source>
        <translation>训练前各切片振幅增益的系数。约为 1.2 时，弱光的功率保持不变。</translation>
    </message>
    <message>
        <source>Followed digits</source>
        <translation>跟踪数字数</translation>
    </message>
    <message>
        <source>How many test images have their whole state followed to S₃₂, to classify its trajectory and to compare it with the clean image&apos;s.</source>
        <translation>对多少张测试图像跟踪其完整状态直至 S₃₂，用于轨迹分类及与干净图像的状态比较。</translation>
    </message>
    <message>
        <source>Test at T</source>
        <translation>测试 T 值</translation>
    </message>
    <message>
        <source>The numbers of passes at which the frozen machine is reported. One rollout serves them all.</source>
        <translation>在哪些轮数下报告冻结机器的结果。一次展开即可全部得到。</translation>
    </message>
    <message>
        <source>Stored digits</source>
        <translation>存储数字数</translation>
    </message>
    <message>
        <source>How many test images have their frames S₀ to S₃₂ kept in the run file, at 0.2 MB for each channel.</source>
        <translation>在运行文件中保存多少张测试图像的 S₀ 至 S₃₂ 各帧，每个通道占 0.2 MB。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Fabrication</source>
        <translation>制造</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何结构</translation>
    </message>
    <message>
        <source>The frames go from 0 to %1.</source>
        <translation>帧编号为 0 到 %1。</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>The optical field %1</source>
        <translation>光场 %1</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>%1 的振幅</translation>
    </message>
    <message>
        <source>Phase of %1</source>
        <translation>%1 的相位</translation>
    </message>
    <message>
        <source>The ten detector regions</source>
        <translation>十个探测区域</translation>
    </message>
    <message>
        <source>Detector plane at %1</source>
        <translation>%1 的探测平面</translation>
    </message>
    <message>
        <source>No pass yet</source>
        <translation>尚未开始循环</translation>
    </message>
    <message>
        <source>Overflow (drawn in green)</source>
        <translation>溢出（以绿色显示）</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>识别为 %1</translation>
    </message>
    <message>
        <source>Reads %1: wrong</source>
        <translation>识别为 %1：错误</translation>
    </message>
    <message>
        <source>The light on each detector at %1</source>
        <translation>%1 时各探测器上的光强</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>探测器</translation>
    </message>
    <message>
        <source>One image going round</source>
        <translation>单张图像的循环过程</translation>
    </message>
    <message>
        <source>What each pass does to a small disturbance</source>
        <translation>每轮对微小扰动的作用</translation>
    </message>
    <message>
        <source>Growth of a disturbance in one pass</source>
        <translation>扰动在一轮中的增长</translation>
    </message>
    <message>
        <source>amplitude ratio</source>
        <translation>振幅比</translation>
    </message>
    <message>
        <source>worst case</source>
        <translation>最坏情况</translation>
    </message>
    <message>
        <source>carried from pass 1</source>
        <translation>自第 1 轮传递</translation>
    </message>
    <message>
        <source>no growth</source>
        <translation>无增长</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The distance between every two frames</source>
        <translation>各帧两两之间的距离</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>帧间距离</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>S₁ to S₃₂</source>
        <translation>S₁ 至 S₃₂</translation>
    </message>
    <message>
        <source>S₁</source>
        <translation>S₁</translation>
    </message>
    <message>
        <source>The state&apos;s path in its first two principal components</source>
        <translation>状态在前两个主成分上的路径</translation>
    </message>
    <message>
        <source>component 1</source>
        <translation>主成分 1</translation>
    </message>
    <message>
        <source>component 2</source>
        <translation>主成分 2</translation>
    </message>
    <message>
        <source>%1, %2 %3 samples</source>
        <translation>%1，%2 个%3样本</translation>
    </message>
    <message>
        <source>accuracy, with its 95% interval</source>
        <translation>准确率及其 95% 区间</translation>
    </message>
    <message>
        <source>Accuracy of the frozen machine against the number of passes</source>
        <translation>冻结机器的准确率随轮数的变化</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>Norm of the state, and of its change in each pass</source>
        <translation>状态及其每轮变化量的范数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>mean norm</source>
        <translation>平均范数</translation>
    </message>
    <message>
        <source>norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Confidence in right and in wrong answers</source>
        <translation>正确与错误答案的置信度</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>mean probability</source>
        <translation>平均概率</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Entropy of right and of wrong answers, and the cross-entropy</source>
        <translation>正确与错误答案的熵，以及交叉熵</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>mean (nat)</source>
        <translation>均值 (nat)</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>These pairs are of digits. For your own classes, see the confusion.</source>
        <translation>这些类别对是针对数字的。对于您自己的类别，请查看混淆矩阵。</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Telling confusable classes apart, by their two detectors alone</source>
        <translation>仅凭两个探测器区分易混类别</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>类别对</translation>
    </message>
    <message>
        <source>Answers that each pass mends and breaks</source>
        <translation>每轮改对与改错的答案</translation>
    </message>
    <message>
        <source>Changed answers</source>
        <translation>改变的答案</translation>
    </message>
    <message>
        <source>wrong → right</source>
        <translation>错 → 对</translation>
    </message>
    <message>
        <source>right → wrong</source>
        <translation>对 → 错</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Errors at T = %1 (%2)</source>
        <translation>T = %1 时的错误（%2）</translation>
    </message>
    <message>
        <source>Errors for each class</source>
        <translation>各类别的错误</translation>
    </message>
    <message>
        <source>wrong (%)</source>
        <translation>错误率 (%)</translation>
    </message>
    <message>
        <source>T = %1</source>
        <translation>T = %1</translation>
    </message>
    <message>
        <source>%1 (validation)</source>
        <translation>%1（验证集）</translation>
    </message>
    <message>
        <source>severity of %1</source>
        <translation>%1 的强度</translation>
    </message>
    <message>
        <source>Gain over one pass</source>
        <translation>相对单轮的提升</translation>
    </message>
    <message>
        <source>points</source>
        <translation>百分点</translation>
    </message>
    <message>
        <source>Errors left</source>
        <translation>剩余错误</translation>
    </message>
    <message>
        <source>share of one pass&apos;s errors</source>
        <translation>占单轮错误的比例</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>吸收</translation>
    </message>
    <message>
        <source>share of the power lost in a pass</source>
        <translation>每轮功率损耗比例</translation>
    </message>
    <message>
        <source>Shot noise</source>
        <translation>散粒噪声</translation>
    </message>
    <message>
        <source>photons in all injections</source>
        <translation>注入光子总数</translation>
    </message>
    <message>
        <source>mean and range of %1 builds</source>
        <translation>%1 个制造实例的均值与范围</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>standard deviation (rad)</source>
        <translation>标准差 (rad)</translation>
    </message>
    <message>
        <source>exact phases</source>
        <translation>精确相位</translation>
    </message>
    <message>
        <source>Phase levels</source>
        <translation>相位等级</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Accuracy against phase error and phase bits</source>
        <translation>准确率随相位误差和相位位数的变化</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Confusion at T = %1 (validation)</source>
        <translation>T = %1 时的混淆矩阵（验证集）</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Photonic state machine</source>
        <translation>光子状态机</translation>
    </message>
    <message>
        <source>photonic.copies times the depth is %1, and the limit is %2.</source>
        <translation>photonic.copies 与深度之积为 %1，上限为 %2。</translation>
    </message>
    <message>
        <source>One image going round, and the results against T</source>
        <translation>单张图像的循环过程，及结果随 T 的变化</translation>
    </message>
    <message>
        <source>Amplitude and phase of each channel</source>
        <translation>各通道的振幅与相位</translation>
    </message>
    <message>
        <source>Detector regions</source>
        <translation>探测区域</translation>
    </message>
    <message>
        <source>Light on each detector</source>
        <translation>各探测器上的光强</translation>
    </message>
    <message>
        <source>Amplitude from S₀ to S₃₂</source>
        <translation>S₀ 至 S₃₂ 的振幅</translation>
    </message>
    <message>
        <source>Amplitude, phase and detectors from S₀ to S₃₂</source>
        <translation>S₀ 至 S₃₂ 的振幅、相位与探测器</translation>
    </message>
    <message>
        <source>What each pass does to a disturbance</source>
        <translation>每轮对扰动的作用</translation>
    </message>
    <message>
        <source>Accuracy against T</source>
        <translation>准确率随 T 的变化</translation>
    </message>
    <message>
        <source>State change and norm against T</source>
        <translation>状态变化量与范数随 T 的变化</translation>
    </message>
    <message>
        <source>Confidence in right and wrong answers</source>
        <translation>正确与错误答案的置信度</translation>
    </message>
    <message>
        <source>Entropy of right and wrong answers</source>
        <translation>正确与错误答案的熵</translation>
    </message>
    <message>
        <source>Confusable pairs against T</source>
        <translation>易混类别对随 T 的变化</translation>
    </message>
    <message>
        <source>Confusion after the pass on show</source>
        <translation>当前轮之后的混淆矩阵</translation>
    </message>
    <message>
        <source>What further passes gain, against difficulty</source>
        <translation>增加轮数的收益随难度的变化</translation>
    </message>
    <message>
        <source>Distance from the clean image&apos;s state</source>
        <translation>与干净图像状态的距离</translation>
    </message>
    <message>
        <source>Accuracy against the loss in each pass</source>
        <translation>准确率随每轮损耗的变化</translation>
    </message>
    <message>
        <source>Accuracy against the photon budget</source>
        <translation>准确率随光子预算的变化</translation>
    </message>
    <message>
        <source>Distance between every two frames</source>
        <translation>各帧两两之间的距离</translation>
    </message>
    <message>
        <source>The state&apos;s path in two principal components</source>
        <translation>状态在两个主成分上的路径</translation>
    </message>
    <message>
        <source>Examples chosen by rule</source>
        <translation>按规则选出的示例</translation>
    </message>
    <message>
        <source>Gain that each slice needs</source>
        <translation>各切片所需的增益</translation>
    </message>
    <message>
        <source>The masks&apos; transmission and phase</source>
        <translation>掩模的透射率与相位</translation>
    </message>
    <message>
        <source>The stencils&apos; transmission and phase</source>
        <translation>模板的透射率与相位</translation>
    </message>
    <message>
        <source>The couplers&apos; transmission and phase</source>
        <translation>耦合器的透射率与相位</translation>
    </message>
    <message>
        <source>Accuracy, gradient norm and learning rate during training</source>
        <translation>训练过程中的准确率、梯度范数与学习率</translation>
    </message>
    <message>
        <source>passes T</source>
        <translation>轮数 T</translation>
    </message>
    <message>
        <source>%1, %2 validation samples</source>
        <translation>%1，%2 个验证样本</translation>
    </message>
    <message>
        <source>The response&apos;s table has not been read.</source>
        <translation>响应表尚未读取。</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;.</source>
        <translation>未知预设“%1”。</translation>
    </message>
    <message>
        <source>Unknown system &quot;%1&quot;.</source>
        <translation>未知系统“%1”。</translation>
    </message>
    <message>
        <source>The run file holds an excerpt of your data. Turn store.excerpt off to leave it out.</source>
        <translation>运行文件中含有您的数据节选。关闭 store.excerpt 即可不保存。</translation>
    </message>
    <message>
        <source>%1 is a study, not a single run.</source>
        <translation>%1 是一项研究，而非单次运行。</translation>
    </message>
    <message>
        <source>Use: reclab study &quot;%1&quot;</source>
        <translation>请使用：reclab study &quot;%1&quot;</translation>
    </message>
    <message>
        <source>At step %1 the state lies on the router&apos;s switching boundary: a change of %2 in a score would pick another expert, so there is no Jacobian. Try the next step.</source>
        <translation>第 %1 步时状态位于路由器的切换边界上：得分改变 %2 就会选中另一专家，因此不存在雅可比矩阵。请尝试下一步。</translation>
    </message>
    <message>
        <source>This run has only the scores and the latch, and no network to analyse.</source>
        <translation>此运行只有得分和锁存器，没有可分析的网络。</translation>
    </message>
    <message>
        <source>The last rows before the test split hold no whole window.</source>
        <translation>测试集之前的最后几行中没有完整的窗口。</translation>
    </message>
    <message>
        <source>expert %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>The regimes that the router found</source>
        <translation>路由器发现的机制</translation>
    </message>
    <message>
        <source>the last %1 steps before the test split</source>
        <translation>测试集之前的最后 %1 步</translation>
    </message>
    <message>
        <source>⚠ Collapsed: one expert does the work</source>
        <translation>⚠ 已坍缩：一个专家包揽全部工作</translation>
    </message>
    <message>
        <source>The active expert at each step</source>
        <translation>每步的激活专家</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>the active expert&apos;s match</source>
        <translation>激活专家的对应项</translation>
    </message>
    <message>
        <source>Labels right: %1%; one expert alone would get %2%</source>
        <translation>标签正确率：%1%；仅用一个专家为 %2%</translation>
    </message>
    <message>
        <source>router.on must be at least 0.0001 above router.off.</source>
        <translation>router.on 必须比 router.off 至少高 0.0001。</translation>
    </message>
    <message>
        <source>router.routing = gru needs a task, and takes no encoder.</source>
        <translation>router.routing = gru 需要任务，且不能使用编码器。</translation>
    </message>
    <message>
        <source>Threshold η_on</source>
        <translation>阈值 η_on</translation>
    </message>
    <message>
        <source>Another expert takes over only when its score has reached this. It must be above router.off.</source>
        <translation>其他专家的得分达到此值才能接管。它必须高于 router.off。</translation>
    </message>
    <message>
        <source>Threshold η_off</source>
        <translation>阈值 η_off</translation>
    </message>
    <message>
        <source>The active expert gives way only when its score has fallen to this. Scores sum to one, so from 1 − η_on upward it does nothing.</source>
        <translation>激活专家的得分降到此值才会让位。各得分之和为 1，因此此值达到 1 − η_on 及以上时不起作用。</translation>
    </message>
    <message>
        <source>Fast τ_x</source>
        <translation>快尺度 τ_x</translation>
    </message>
    <message>
        <source>The time in which the state x follows the active expert. No timescale may be shorter than a step.</source>
        <translation>状态 x 跟随激活专家的时间常数。任何时间尺度都不得短于一步。</translation>
    </message>
    <message>
        <source>Scores τ_h</source>
        <translation>得分 τ_h</translation>
    </message>
    <message>
        <source>The time in which the scores h follow the evidence: they leak 1/τ_h a step.</source>
        <translation>得分 h 跟随证据的时间常数：每步泄漏 1/τ_h。</translation>
    </message>
    <message>
        <source>Slow τ_r</source>
        <translation>慢尺度 τ_r</translation>
    </message>
    <message>
        <source>The time in which the context r renews itself. Its step is router.interval, so it must be at least that.</source>
        <translation>上下文 r 自我更新的时间常数。其步长为 router.interval，因此不得小于该值。</translation>
    </message>
    <message>
        <source>Interval M</source>
        <translation>间隔 M</translation>
    </message>
    <message>
        <source>The context is updated once in so many steps.</source>
        <translation>上下文每隔这么多步更新一次。</translation>
    </message>
    <message>
        <source>Evidence β</source>
        <translation>证据 β</translation>
    </message>
    <message>
        <source>An expert&apos;s logit is lowered by β times its last squared error. At 0, as in the original formulation, the scores see only the context and the state. About 1/(4·noise²) suits the task; a forecast scales its typical change to 1.</source>
        <translation>专家的 logit 会减去 β 乘以其上一步的平方误差。为 0 时（即原始方案），得分只取决于上下文和状态。此任务宜取约 1/(4·噪声²)；预测任务会将典型变化量缩放为 1。</translation>
    </message>
    <message>
        <source>Switch penalty</source>
        <translation>切换惩罚</translation>
    </message>
    <message>
        <source>What training charges for a switch straight after another, in units of one step&apos;s loss. It falls to nothing at the target dwell time.</source>
        <translation>训练时对紧接上一次切换的切换所施加的惩罚，以单步损失为单位。达到目标驻留时间时降为零。</translation>
    </message>
    <message>
        <source>Target dwell</source>
        <translation>目标驻留</translation>
    </message>
    <message>
        <source>A switch after a shorter stay than this is penalised.</source>
        <translation>驻留短于此值就切换会受到惩罚。</translation>
    </message>
    <message>
        <source>Competition</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>The weight of a loss in which the experts compete for each window of ten steps, so that each takes a regime of its own. The original formulation has none.</source>
        <translation>竞争损失的权重：各专家争夺每个十步窗口，从而各自负责一种机制。原始方案中没有此项。</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭正则</translation>
    </message>
    <message>
        <source>The weight of ½‖W‖² + ½‖S‖² in the loss: the experts&apos; recurrence, and the learned part of the scores. Without it, as in the original formulation, each expert learns to tell the regime by itself, and the routing drifts away from the regimes.</source>
        <translation>损失中 ½‖W‖² + ½‖S‖² 的权重，二者分别是专家的循环连接和得分中可学习的部分。若没有此项（如原始方案），各专家会自行学会辨别机制，路由便逐渐偏离各机制。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>For so many training steps the experts only compete. Without competition there is no warm-up.</source>
        <translation>在这么多训练步内，专家之间只进行竞争。没有竞争则没有预热。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>The latch; the expert with the highest score; all experts, weighted by their scores; or one GRU in place of the whole router.</source>
        <translation>锁存器；得分最高的专家；按得分加权的所有专家；或用一个 GRU 代替整个路由器。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家数</translation>
    </message>
    <message>
        <source>How many experts there are to choose from.</source>
        <translation>可供选择的专家数量。</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>With a causal transformer block in front, the experts are heads on its output and have no recurrence of their own.</source>
        <translation>前置一个因果 Transformer 块时，专家是其输出上的预测头，自身没有循环连接。</translation>
    </message>
    <message>
        <source>Quantile for L_h</source>
        <translation>L_h 分位数</translation>
    </message>
    <message>
        <source>L_h is this quantile of the scores&apos; changes in one step, times the safety factor. At 1 it is their maximum, and only then is Δη/L_h certain to be a bound.</source>
        <translation>L_h 等于得分单步变化量的此分位数乘以安全系数。为 1 时取最大值，只有这时 Δη/L_h 才必定是一个界。</translation>
    </message>
    <message>
        <source>Safety for L_h</source>
        <translation>L_h 安全系数</translation>
    </message>
    <message>
        <source>The factor on that quantile.</source>
        <translation>乘在该分位数上的系数。</translation>
    </message>
    <message>
        <source>Predict a noisy rotation whose rate switches among four hidden regimes, or forecast a series. With none, the scores and the latch are given noisy evidence, and nothing is trained.</source>
        <translation>预测转速在四种隐藏机制间切换的含噪旋转，或预测序列。为 none 时，向得分和锁存器提供含噪证据，不作训练。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The deviation of the noise in each coordinate and step. It drives the rotation, so the whole signal grows with it. With no task, it scales the noise on the evidence.</source>
        <translation>每个坐标每步噪声的标准差。噪声驱动旋转，因此整个信号随之增大。无任务时，它缩放证据上的噪声。</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Dwell bound</source>
        <translation>驻留时间下界</translation>
    </message>
    <message>
        <source>The evidence, before the leak</source>
        <translation>泄漏前的证据</translation>
    </message>
    <message>
        <source>for expert 1</source>
        <translation>支持专家 1</translation>
    </message>
    <message>
        <source>Scaled squared error %1 in this window</source>
        <translation>此窗口的标准化平方误差为 %1</translation>
    </message>
    <message>
        <source>Squared error %1; the filter&apos;s is %2</source>
        <translation>平方误差 %1；滤波器为 %2</translation>
    </message>
    <message>
        <source>scaled change</source>
        <translation>标准化变化量</translation>
    </message>
    <message>
        <source>next u₁</source>
        <translation>下一步 u₁</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Signal and prediction</source>
        <translation>信号与预测</translation>
    </message>
    <message>
        <source>score h</source>
        <translation>得分 h</translation>
    </message>
    <message>
        <source>Scores; this routing has no thresholds</source>
        <translation>得分；此路由方式没有阈值</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Scores, and the band from η_off = %1 to η_on = %2</source>
        <translation>得分及 η_off = %1 至 η_on = %2 的迟滞带</translation>
    </message>
    <message>
        <source>Scores and the hysteresis band</source>
        <translation>得分与迟滞带</translation>
    </message>
    <message>
        <source>regime</source>
        <translation>机制</translation>
    </message>
    <message>
        <source>no latch</source>
        <translation>无锁存</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>active</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Switches: %1</source>
        <translation>切换次数：%1</translation>
    </message>
    <message>
        <source>Switches: %1 (%3 without the latch, %2 true)</source>
        <translation>切换次数：%1（无锁存 %3，真实 %2）</translation>
    </message>
    <message>
        <source>Switches: %1 (%2 true)</source>
        <translation>切换次数：%1（真实 %2）</translation>
    </message>
    <message>
        <source>Active expert against true regime</source>
        <translation>激活专家与真实机制</translation>
    </message>
    <message>
        <source>A GRU has no experts, and makes no choice.</source>
        <translation>GRU 没有专家，也不作选择。</translation>
    </message>
    <message>
        <source>%1 · use and dwell over %2 samples</source>
        <translation>%1 · %2 个样本上的使用率与驻留</translation>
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
        <translation>若 h_b ≥ %1 且 h_a ≤ %2，则 a → b</translation>
    </message>
    <message>
        <source>the highest score is active</source>
        <translation>得分最高者激活</translation>
    </message>
    <message>
        <source>the scores weight the experts</source>
        <translation>专家按得分加权</translation>
    </message>
    <message>
        <source>%1·ḣ = %2 − h;  %3</source>
        <translation>%1·ḣ = %2 − h;  %3</translation>
    </message>
    <message>
        <source>The router collapsed: one expert does the work.</source>
        <translation>路由器已坍缩：一个专家包揽全部工作。</translation>
    </message>
    <message>
        <source>Experts that are almost never active: %1.</source>
        <translation>几乎从不激活的专家：%1。</translation>
    </message>
    <message>
        <source>The timescales are not in the order τ_x &lt; τ_h &lt; τ_r.</source>
        <translation>时间尺度不满足 τ_x &lt; τ_h &lt; τ_r。</translation>
    </message>
    <message>
        <source>η_off does nothing above 1 − η_on, since scores sum to one.</source>
        <translation>各得分之和为 1，因此 η_off 高于 1 − η_on 时不起作用。</translation>
    </message>
    <message>
        <source>η_on does nothing below (1 − η_off)/(experts − 1): a rival is always that high.</source>
        <translation>η_on 低于 (1 − η_off)/(专家数 − 1) 时不起作用：总有竞争者达到该值。</translation>
    </message>
    <message>
        <source>Δη/L_h is about %1 steps, which bounds nothing.</source>
        <translation>Δη/L_h 约为 %1 步，起不到约束作用。</translation>
    </message>
    <message>
        <source>% in a step</source>
        <translation>每步 %</translation>
    </message>
    <message>
        <source>to regime</source>
        <translation>转入机制</translation>
    </message>
    <message>
        <source>from regime</source>
        <translation>转出机制</translation>
    </message>
    <message>
        <source>The hysteresis loop</source>
        <translation>迟滞回线</translation>
    </message>
    <message>
        <source>two experts, with the evidence swept up and then down · %1</source>
        <translation>两个专家，证据先升后降 · %1</translation>
    </message>
    <message>
        <source>Loop of two experts: the stricter threshold decides</source>
        <translation>两个专家的回线：由更严格的阈值决定</translation>
    </message>
    <message>
        <source>evidence for expert 1</source>
        <translation>支持专家 1 的证据</translation>
    </message>
    <message>
        <source>active expert</source>
        <translation>激活专家</translation>
    </message>
    <message>
        <source>swept in %1 steps</source>
        <translation>%1 步内扫描</translation>
    </message>
    <message>
        <source>slowly</source>
        <translation>缓慢扫描</translation>
    </message>
    <message>
        <source>Dwell times against their bounds</source>
        <translation>驻留时间与其下界</translation>
    </message>
    <message>
        <source>No dwell time: it never switched twice</source>
        <translation>无驻留时间：切换不足两次</translation>
    </message>
    <message>
        <source>dwell time (steps)</source>
        <translation>驻留时间（步）</translation>
    </message>
    <message>
        <source>count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>%1 stays</source>
        <translation>%1 次驻留</translation>
    </message>
    <message>
        <source>Shortest stay: %1; without hysteresis there is no bound</source>
        <translation>最短驻留：%1；无迟滞则无下界</translation>
    </message>
    <message>
        <source>Δη/L_h = %1</source>
        <translation>Δη/L_h = %1</translation>
    </message>
    <message>
        <source>leak: %1</source>
        <translation>泄漏：%1</translation>
    </message>
    <message>
        <source>Shortest stay: %1; bounds under a step say nothing</source>
        <translation>最短驻留：%1；不足一步的下界没有意义</translation>
    </message>
    <message>
        <source>Shortest stay: %1; under a bound: %2</source>
        <translation>最短驻留：%1；低于下界：%2</translation>
    </message>
    <message>
        <source>Learned transition probabilities</source>
        <translation>学得的转移概率</translation>
    </message>
    <message>
        <source>The router&apos;s transitions</source>
        <translation>路由器的转移</translation>
    </message>
    <message>
        <source>Learned and true transition probabilities</source>
        <translation>学得的与真实的转移概率</translation>
    </message>
    <message>
        <source>The true ones</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Δη about %1</source>
        <translation>Δη（以 %1 为中心）</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>切换次数</translation>
    </message>
    <message>
        <source>lag (steps)</source>
        <translation>滞后（步）</translation>
    </message>
    <message>
        <source>Switches, error and lag against Δη, with the weights held</source>
        <translation>权重固定时切换、误差与滞后随 Δη 的变化</translation>
    </message>
    <message>
        <source>What a wider band buys</source>
        <translation>加宽迟滞带的收益</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>其误差</translation>
    </message>
    <message>
        <source>Its lag</source>
        <translation>其滞后</translation>
    </message>
    <message>
        <source>expert → regime</source>
        <translation>专家 → 机制</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>active (%)</source>
        <translation>激活 (%)</translation>
    </message>
    <message>
        <source>There are no labels to match</source>
        <translation>没有可匹配的标签</translation>
    </message>
    <message>
        <source>⚠ Idle experts: %2; regimes right: %1%</source>
        <translation>⚠ 闲置专家：%2；机制正确率：%1%</translation>
    </message>
    <message>
        <source>Regimes right: %1%</source>
        <translation>机制正确率：%1%</translation>
    </message>
    <message>
        <source>Use of each expert</source>
        <translation>各专家的使用率</translation>
    </message>
    <message>
        <source>the four-regime task</source>
        <translation>四机制任务</translation>
    </message>
    <message>
        <source>noisy evidence</source>
        <translation>含噪证据</translation>
    </message>
    <message>
        <source>Hysteretic router</source>
        <translation>迟滞路由器</translation>
    </message>
    <message>
        <source>The main results, under the router&apos;s rule</source>
        <translation>主要结果及路由规则</translation>
    </message>
    <message>
        <source>Switches, error and lag against Δη</source>
        <translation>切换、误差与滞后随 Δη 的变化</translation>
    </message>
    <message>
        <source>The regimes found in a series</source>
        <translation>序列中发现的机制</translation>
    </message>
    <message>
        <source>A rollout would take %1 MB on each thread, and the limit is %2 MB. Lower one of %3.</source>
        <translation>一次展开在每个线程上需占用 %1 MB，上限为 %2 MB。请调低 %3 之一。</translation>
    </message>
    <message>
        <source>Van der Pol pairs, or a baseline in their place: a tanh RNN, an orthogonal RNN, a GRU or a diagonal linear state-space layer. The oscillator&apos;s settings do nothing to a baseline.</source>
        <translation>范德波尔振子对，或替代它的基线：tanh RNN、正交 RNN、GRU 或对角线性状态空间层。振子的设置对基线不起作用。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>State variables in each layer. A pair is two, so an odd width is rounded up.</source>
        <translation>每层的状态变量数。一个振子对占两个，因此奇数宽度会向上取为偶数。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Recurrent layers, with a dense ReLU mix between each and the next.</source>
        <translation>循环层的数量，相邻两层之间有一个全连接 ReLU 混合层。</translation>
    </message>
    <message>
        <source>ReLU units in front of the first layer. At 0 the input drives it linearly.</source>
        <translation>第一层之前的 ReLU 单元数。为 0 时由输入线性驱动该层。</translation>
    </message>
    <message>
        <source>Readout</source>
        <translation>读出</translation>
    </message>
    <message>
        <source>ReLU units after the last layer. At 0 the output is linear in its state.</source>
        <translation>最后一层之后的 ReLU 单元数。为 0 时输出是该层状态的线性函数。</translation>
    </message>
    <message>
        <source>vanilla RNN</source>
        <translation>普通 RNN</translation>
    </message>
    <message>
        <source>orthogonal RNN</source>
        <translation>正交 RNN</translation>
    </message>
    <message>
        <source>GRU</source>
        <translation>GRU</translation>
    </message>
    <message>
        <source>state-space layer</source>
        <translation>状态空间层</translation>
    </message>
    <message>
        <source>The sequence has no step %1.</source>
        <translation>序列没有第 %1 步。</translation>
    </message>
    <message>
        <source>Point %1 of the clock, &quot;%2&quot;, is not of the form 4:2.5 or 4:2.5 reset.</source>
        <translation>时钟的第 %1 个点“%2”不符合 4:2.5 或 4:2.5 reset 的格式。</translation>
    </message>
    <message>
        <source>Point %1 of the clock, &quot;%2&quot;, must have two finite numbers of at most %3.</source>
        <translation>时钟的第 %1 个点“%2”必须含两个不超过 %3 的有限数。</translation>
    </message>
    <message>
        <source>A clock may have at most %1 points.</source>
        <translation>时钟至多可有 %1 个点。</translation>
    </message>
    <message>
        <source>A clock must begin at 0:0.</source>
        <translation>时钟必须从 0:0 开始。</translation>
    </message>
    <message>
        <source>The clock goes back in time at point %1, from %2 to %3.</source>
        <translation>时钟在第 %1 个点处时间倒退，从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>The clock decreases at point %1, from %2 to %3.</source>
        <translation>时钟在第 %1 个点处减小，从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>A clock needs a point after t = 0, as in 0:0, 10:5.</source>
        <translation>时钟需要一个 t = 0 之后的点，例如 0:0, 10:5。</translation>
    </message>
    <message>
        <source>The clock never moves, so there is no step to analyse.</source>
        <translation>时钟始终不动，因此没有可分析的步。</translation>
    </message>
    <message>
        <source>The solve of step %1 did not converge or was singular, so the step has no Jacobian.</source>
        <translation>第 %1 步的求解未收敛或出现奇异，因此该步没有雅可比矩阵。</translation>
    </message>
    <message>
        <source>A solve did not converge, so there is no gradient to check. Try more iterations, or Newton.</source>
        <translation>有求解未收敛，因此没有可检查的梯度。请增加迭代次数，或改用牛顿法。</translation>
    </message>
    <message>
        <source>differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>autograd</source>
        <translation>自动微分</translation>
    </message>
    <message>
        <source>fused floats</source>
        <translation>融合浮点</translation>
    </message>
    <message>
        <source>the adjoint against</source>
        <translation>伴随法的比较对象</translation>
    </message>
    <message>
        <source>relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>10⁻⁶</source>
        <translation>10⁻⁶</translation>
    </message>
    <message>
        <source>Exact to %1; training&apos;s floats are %2 off</source>
        <translation>精确到 %1；训练所用浮点偏差 %2</translation>
    </message>
    <message>
        <source>⚠ Not exact: %1 off; training&apos;s floats are %2 off</source>
        <translation>⚠ 不精确：偏差 %1；训练所用浮点偏差 %2</translation>
    </message>
    <message>
        <source>The adjoint against finite differences and autograd</source>
        <translation>伴随法与有限差分、自动微分的比较</translation>
    </message>
    <message>
        <source>Transitions: Euler takes %1 times the layer&apos;s</source>
        <translation>转移次数：欧拉法是本层的 %1 倍</translation>
    </message>
    <message>
        <source>Time there and back: %1 times</source>
        <translation>前向加反向耗时：%1 倍</translation>
    </message>
    <message>
        <source>Peak memory: %1 times</source>
        <translation>峰值内存：%1 倍</translation>
    </message>
    <message>
        <source>per sequence</source>
        <translation>每序列</translation>
    </message>
    <message>
        <source>ms a sequence</source>
        <translation>ms/序列</translation>
    </message>
    <message>
        <source>kB a sequence</source>
        <translation>kB/序列</translation>
    </message>
    <message>
        <source>Transitions, time and memory beside each baseline, which follows wall time and not the clock</source>
        <translation>与各基线比较转移次数、耗时和内存；基线按实际时间而非时钟推进</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>At step %1, %2% of the sequences had a solve that did not converge or was singular, so training stopped before it. Raise stieltjes.iterations, let Newton solve or rescue, or try another stieltjes.damping: too much is slow, and too little may diverge.</source>
        <translation>第 %1 步时，%2% 的序列出现求解未收敛或奇异，因此训练已在该步之前停止。请调高 stieltjes.iterations，用牛顿法求解或补救，或尝试其他 stieltjes.damping：过大则慢，过小可能发散。</translation>
    </message>
    <message>
        <source>Damped fixed-point sweeps, which are cheap, or Newton&apos;s method with a line search, which also copes with a large δ but factorises a matrix in every iteration.</source>
        <translation>带阻尼的不动点迭代，开销小；或带线搜索的牛顿法，能应对较大的 δ，但每次迭代都要分解矩阵。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>A solve has converged when the root mean square of its residual, divided by 1 + δk, is at most this, or less in proportion where δk is under 0.5. The adjoint&apos;s solve is held to it as a relative change.</source>
        <translation>残差的均方根除以 1 + δk 后不超过此值即视为收敛；δk 小于 0.5 时此界按比例缩小。伴随求解以此值作为相对变化量的容差。</translation>
    </message>
    <message>
        <source>The share of the old iterate that a sweep or a Newton step keeps.</source>
        <translation>一次不动点迭代或牛顿步保留旧迭代值的比例。</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最大迭代数</translation>
    </message>
    <message>
        <source>A solve that has not converged after so many iterations has failed. Its sequence is counted, and left out of the gradient.</source>
        <translation>迭代这么多次仍未收敛即为求解失败。相应序列会被计数，且不计入梯度。</translation>
    </message>
    <message>
        <source>Least sweeps</source>
        <translation>最少迭代数</translation>
    </message>
    <message>
        <source>Sweeps go on for so long even when they have converged, which fixes the work in a benchmark.</source>
        <translation>即使已收敛，不动点迭代也至少进行这么多次，以便在基准测试中固定计算量。</translation>
    </message>
    <message>
        <source>Newton rescues</source>
        <translation>牛顿法补救</translation>
    </message>
    <message>
        <source>Whether Newton&apos;s method takes over where sweeps have not converged.</source>
        <translation>不动点迭代未收敛时是否由牛顿法接手。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The Stieltjes layer, or a baseline on wall time: explicit Euler on tiny steps, an adaptive Runge–Kutta method, Euler with each jump smoothed over one interval, or a GRU, which is the jump map without a flow.</source>
        <translation>Stieltjes 层，或按实际时间推进的基线：极小步长的显式欧拉法、自适应龙格–库塔法、将每次跳变平滑到一个区间内的欧拉法，或 GRU（即不含流的跳变映射）。</translation>
    </message>
    <message>
        <source>Jump map</source>
        <translation>跳变映射</translation>
    </message>
    <message>
        <source>Whether a gated map acts on the state at each event and reset. Without it a reset only clears the state.</source>
        <translation>每次事件和重置时是否对状态施加门控映射。若不施加，重置只会清零状态。</translation>
    </message>
    <message>
        <source>Sees the wait</source>
        <translation>输入等待时间</translation>
    </message>
    <message>
        <source>Whether the time since the last event is an input. While the clock is flat, the layer has no other way to know it.</source>
        <translation>是否将距上一事件的时间作为输入。时钟处于平段时，该层无法通过其他途径得知它。</translation>
    </message>
    <message>
        <source>Euler substeps</source>
        <translation>欧拉子步数</translation>
    </message>
    <message>
        <source>Euler&apos;s steps in each interval of wall time. Below 1 a step spans several intervals, but it never passes an event.</source>
        <translation>每个实际时间区间内的欧拉步数。小于 1 时一步跨越多个区间，但绝不越过事件。</translation>
    </message>
    <message>
        <source>Shortest step</source>
        <translation>最短步长</translation>
    </message>
    <message>
        <source>Euler takes fewer substeps where they would be shorter than about this, in wall time. The stream&apos;s mean wait is 1.</source>
        <translation>若子步短于约此值（按实际时间），欧拉法会减少子步数。事件流的平均等待时间为 1。</translation>
    </message>
    <message>
        <source>Adaptive error</source>
        <translation>自适应误差</translation>
    </message>
    <message>
        <source>The adaptive method takes a step again when the root mean square of its estimated error is above this.</source>
        <translation>估计误差的均方根超过此值时，自适应方法会重算该步。</translation>
    </message>
    <message>
        <source>Tell the order and timing of two events in a stream; classify an image from the changes of its thresholded pixels, or from all pixels one by one; forecast a series; or, with none, watch an untrained layer under task.clock.</source>
        <translation>判断事件流中两个事件的顺序和时机；根据二值化像素的变化或逐个像素对图像分类；预测序列；或为 none 时，观察未训练层在 task.clock 下的行为。</translation>
    </message>
    <message>
        <source>The events in one sequence of the stream.</source>
        <translation>事件流中每个序列的事件数。</translation>
    </message>
    <message>
        <source>Inactive share</source>
        <translation>空闲比例</translation>
    </message>
    <message>
        <source>The share of the stream&apos;s intervals that have no event. Raising it puts more intervals around the same events.</source>
        <translation>事件流中没有事件的区间所占的比例。调高它会在同样的事件周围加入更多区间。</translation>
    </message>
    <message>
        <source>Clock g(t)</source>
        <translation>时钟 g(t)</translation>
    </message>
    <message>
        <source>With no task, the clock as points t:g from 0:0 on, joined by straight lines. Two points at one time are a jump, and the word reset after a point clears the state there. Neither t nor g may decrease.</source>
        <translation>无任务时的时钟，用从 0:0 开始的一系列 t:g 点表示，各点以直线相连。同一时刻的两个点构成跳变，点后写 reset 则在该处清零状态。t 和 g 都不得减小。</translation>
    </message>
    <message>
        <source>wall time t</source>
        <translation>实际时间 t</translation>
    </message>
    <message>
        <source>clock g(t)</source>
        <translation>时钟 g(t)</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The clock stands still between its jumps</source>
        <translation>时钟在跳变之间保持静止</translation>
    </message>
    <message>
        <source>The clock stands still for %1% of the time</source>
        <translation>时钟有 %1% 的时间静止</translation>
    </message>
    <message>
        <source>The clock g(t)</source>
        <translation>时钟 g(t)</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Events: %1, in %2 intervals</source>
        <translation>事件：%1 个，共 %2 个区间</translation>
    </message>
    <message>
        <source>Events and inputs</source>
        <translation>事件与输入</translation>
    </message>
    <message>
        <source>The state against wall time</source>
        <translation>状态随实际时间的变化</translation>
    </message>
    <message>
        <source>The state against wall time, at the ends of its flows</source>
        <translation>状态随实际时间的变化（取各段流的终点）</translation>
    </message>
    <message>
        <source>z, four units</source>
        <translation>z，四个单元</translation>
    </message>
    <message>
        <source>The state against effective time</source>
        <translation>状态随有效时间的变化</translation>
    </message>
    <message>
        <source>effective time g</source>
        <translation>有效时间 g</translation>
    </message>
    <message>
        <source>Only the Stieltjes layer solves anything. This run is a baseline.</source>
        <translation>只有 Stieltjes 层需要求解。此运行是基线。</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>cond(I − δJ)</source>
        <translation>cond(I − δJ)</translation>
    </message>
    <message>
        <source>rescued by Newton</source>
        <translation>牛顿法补救</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Residual, iterations and conditioning at each step</source>
        <translation>每步的残差、迭代次数与条件数</translation>
    </message>
    <message>
        <source>⚠ Solves that did not converge: %1</source>
        <translation>⚠ 未收敛的求解：%1</translation>
    </message>
    <message>
        <source>Every solve converged</source>
        <translation>所有求解均已收敛</translation>
    </message>
    <message>
        <source>Iterations in each step</source>
        <translation>每步迭代次数</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>条件数</translation>
    </message>
    <message>
        <source>There is no task, and so nothing to predict.</source>
        <translation>没有任务，因此无可预测。</translation>
    </message>
    <message>
        <source>At step %1 the clock goes on by %2 in a time of %3. Both must be finite and not negative.</source>
        <translation>第 %1 步时，时钟在 %3 的时间内前进了 %2。两者都必须有限且非负。</translation>
    </message>
    <message>
        <source>Stieltjes</source>
        <translation>Stieltjes</translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>windows</source>
        <translation>平滑窗</translation>
    </message>
    <message>
        <source>stieltjes.method = %1 needs the jump map, and stieltjes.jumps is false.</source>
        <translation>stieltjes.method = %1 需要跳变映射，但 stieltjes.jumps 为 false。</translation>
    </message>
    <message>
        <source>k·(tanh(Wz + Ux) − z)</source>
        <translation>k·(tanh(Wz + Ux) − z)</translation>
    </message>
    <message>
        <source>z′ = z + δ·k·(tanh(Wz′ + Ux) − z′);  %1 to %2</source>
        <translation>z′ = z + δ·k·(tanh(Wz′ + Ux) − z′);  %1，容差 %2</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>sweeps</source>
        <translation>不动点迭代</translation>
    </message>
    <message>
        <source>ż = %1;  Euler, %2 steps an interval</source>
        <translation>ż = %1;  欧拉法，每区间 %2 步</translation>
    </message>
    <message>
        <source>ż = %1;  Runge–Kutta 3(2) to %2</source>
        <translation>ż = %1;  龙格–库塔 3(2)，容差 %2</translation>
    </message>
    <message>
        <source>ż = %1 + w(t)·(Φ(z, x) − z);  %2 steps</source>
        <translation>ż = %1 + w(t)·(Φ(z, x) − z);  %2 步</translation>
    </message>
    <message>
        <source>GRU:  z⁺ = Φ(z⁻, x) at each event</source>
        <translation>GRU:  每个事件处 z⁺ = Φ(z⁻, x)</translation>
    </message>
    <message>
        <source>Training steps that left out a sequence whose solve failed: %1.</source>
        <translation>略去了求解失败序列的训练步数：%1。</translation>
    </message>
    <message>
        <source>%1% of the tested sequences had a solve that failed.</source>
        <translation>%1% 的测试序列出现求解失败。</translation>
    </message>
    <message>
        <source>%1% inactive</source>
        <translation>%1% 空闲</translation>
    </message>
    <message>
        <source>Stieltjes layer</source>
        <translation>Stieltjes 层</translation>
    </message>
    <message>
        <source>The main results, under the layer&apos;s equation</source>
        <translation>主要结果及该层方程</translation>
    </message>
    <message>
        <source>Transitions, time and memory beside each baseline</source>
        <translation>与各基线比较转移次数、耗时和内存</translation>
    </message>
    <message>
        <source>the event stream</source>
        <translation>事件流</translation>
    </message>
    <message>
        <source>event-coded %1</source>
        <translation>事件编码 %1</translation>
    </message>
    <message>
        <source>a wave under the clock</source>
        <translation>时钟下的波形</translation>
    </message>
    <message>
        <source>it holds no dataset of plain numbers.</source>
        <translation>其中没有纯数值的数据集。</translation>
    </message>
    <message>
        <source>set data.dataset to one of its datasets, or to a group of equally long ones: %1.</source>
        <translation>请将 data.dataset 设为其中某个数据集，或由等长数据集构成的组：%1。</translation>
    </message>
    <message>
        <source>%1 has the shape [%2]. It must be [time], [time, channel] or [trial, time, channel], with 1 to %3 channels.</source>
        <translation>%1 的形状为 [%2]。形状必须是 [时间]、[时间, 通道] 或 [试次, 时间, 通道]，通道数为 1 到 %3。</translation>
    </message>
    <message>
        <source>%1 holds more numbers than the limit of %2.</source>
        <translation>%1 所含数值超过上限 %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>HDF5 reports: %1.</source>
        <translation>HDF5 报告：%1。</translation>
    </message>
    <message>
        <source>it is not an HDF5 file.</source>
        <translation>它不是 HDF5 文件。</translation>
    </message>
    <message>
        <source>%1 has external or virtual storage.</source>
        <translation>%1 使用了外部或虚拟存储。</translation>
    </message>
    <message>
        <source>%1 needs filter %2, which is not built into HDF5.</source>
        <translation>%1 需要过滤器 %2，而 HDF5 未内置该过滤器。</translation>
    </message>
    <message>
        <source>%1 is in more chunks than the limit of %2.</source>
        <translation>%1 的分块数超过上限 %2。</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; of %2 has the wrong type or shape.</source>
        <translation>%2 的属性“%1”类型或形状有误。</translation>
    </message>
    <message>
        <source>%1 has no attribute &quot;%2&quot;.</source>
        <translation>%1 没有属性“%2”。</translation>
    </message>
    <message>
        <source>%1 holds more text than the limit of %2 bytes.</source>
        <translation>%1 所含文本超过 %2 字节的上限。</translation>
    </message>
    <message>
        <source>its groups form a cycle or nest more than %1 deep, at %2.</source>
        <translation>其中的组在 %2 处成环，或嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>%1 is a soft or external link.</source>
        <translation>%1 是软链接或外部链接。</translation>
    </message>
    <message>
        <source>it holds more groups and datasets than the limit of %1.</source>
        <translation>其中的组和数据集数量超过上限 %1。</translation>
    </message>
    <message>
        <source>the shape of %1 takes it over the limit of %2 bytes.</source>
        <translation>%1 的形状使其超过 %2 字节的上限。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is not a dataset.</source>
        <translation>%1 不是数据集。</translation>
    </message>
    <message>
        <source>%1 must be one string of variable length.</source>
        <translation>%1 必须是单个变长字符串。</translation>
    </message>
    <message>
        <source>%1 must be a table with the fields step, key and value.</source>
        <translation>%1 必须是含 step、key 和 value 字段的表。</translation>
    </message>
    <message>
        <source>%1 has more rows than the limit of %2.</source>
        <translation>%1 的行数超过上限 %2。</translation>
    </message>
    <message>
        <source>%1 has the wrong type: arrays hold float32, float64, int32 or complex64.</source>
        <translation>%1 的类型有误：数组应为 float32、float64、int32 或 complex64。</translation>
    </message>
    <message>
        <source>The values or the axes of %1 do not fit its shape.</source>
        <translation>%1 的值或坐标轴与其形状不符。</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 does not fit the run&apos;s settings.</source>
        <translation>第 %1 步的检查点与运行的设置不符。</translation>
    </message>
    <message>
        <source>A run file has no place for the array %1.</source>
        <translation>运行文件中没有存放数组 %1 的位置。</translation>
    </message>
    <message>
        <source>it is an HDF5 file, but not a Recurrence Lab run.</source>
        <translation>它是 HDF5 文件，但不是 Recurrence Lab 运行。</translation>
    </message>
    <message>
        <source>its format version is %1, and this program reads up to %2. Use a newer Recurrence Lab.</source>
        <translation>其格式版本为 %1，而本程序最高支持 %2。请使用更新版本的 Recurrence Lab。</translation>
    </message>
    <message>
        <source>there is no format version %1.</source>
        <translation>不存在格式版本 %1。</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; must be from 0 to %2, not %3.</source>
        <translation>属性“%1”必须在 0 到 %2 之间，而不是 %3。</translation>
    </message>
    <message>
        <source>its status &quot;%1&quot; is unknown.</source>
        <translation>其状态“%1”未知。</translation>
    </message>
    <message>
        <source>%1 cannot change during a run.</source>
        <translation>%1 在运行期间不能更改。</translation>
    </message>
    <message>
        <source>Its step must be from %1 to %2, not %3.</source>
        <translation>其步数必须在 %1 到 %2 之间，而不是 %3。</translation>
    </message>
    <message>
        <source>/journal, edit %1: %2</source>
        <translation>/journal，第 %1 项修改：%2</translation>
    </message>
    <message>
        <source>%1 has the shape %2, not %3.</source>
        <translation>%1 的形状为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 has the wrong type: it must hold %2.</source>
        <translation>%1 的类型有误：必须为 %2。</translation>
    </message>
    <message>
        <source>%1/parameters holds a weight that is not finite.</source>
        <translation>%1/parameters 中有权重不是有限值。</translation>
    </message>
    <message>
        <source>/checkpoints/%1 must be named by a step from 0 to %2.</source>
        <translation>/checkpoints/%1 必须以 0 到 %2 之间的步数命名。</translation>
    </message>
    <message>
        <source>/evaluation/config describes another model than /config.</source>
        <translation>/evaluation/config 与 /config 描述的不是同一模型。</translation>
    </message>
    <message>
        <source>Cannot load %1: %2</source>
        <translation>无法加载 %1：%2</translation>
    </message>
    <message>
        <source>Cannot load %1: it is truncated or damaged. %2</source>
        <translation>无法加载 %1：文件不完整或已损坏。%2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>无法创建文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is not a study&apos;s folder: it has no %2.</source>
        <translation>%1 不是研究文件夹：其中没有 %2。</translation>
    </message>
    <message>
        <source>A study&apos;s folder needs a name.</source>
        <translation>研究文件夹需要名称。</translation>
    </message>
    <message>
        <source>%1 holds %2, a study of another system. Choose another folder.</source>
        <translation>%1 中已有 %2，那是另一系统的研究。请另选文件夹。</translation>
    </message>
    <message>
        <source>%1 holds other files and no study. Choose a new or empty folder.</source>
        <translation>%1 中有其他文件，但没有研究。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>Cannot keep a study in %1: %2.</source>
        <translation>无法在 %1 中保存研究：%2。</translation>
    </message>
    <message>
        <source>A study is already running in %1. Wait for it, or stop it.</source>
        <translation>%1 中已有研究正在运行。请等待其完成，或将其停止。</translation>
    </message>
    <message>
        <source>A file was not reused. %1</source>
        <translation>有一个文件未被复用。%1</translation>
    </message>
    <message>
        <source>%1 added afterwards: %2.</source>
        <translation>事后添加的%1：%2。</translation>
    </message>
    <message>
        <source>%1 changed afterwards: %2.</source>
        <translation>事后更改的%1：%2。</translation>
    </message>
    <message>
        <source>%1 removed afterwards: %2.</source>
        <translation>事后删除的%1：%2。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Settings, tuning or metric changed afterwards for: %1.</source>
        <translation>以下各项的设置、调参或指标在事后有更改：%1。</translation>
    </message>
    <message>
        <source>The number of seeds was changed afterwards, from %1 to %2.</source>
        <translation>种子数在事后由 %1 改为 %2。</translation>
    </message>
    <message>
        <source>The primary comparison was changed afterwards. At first it was: %1.</source>
        <translation>主要比较在事后有更改。最初为：%1。</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检验项</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Cannot export a table to %1: the name must end in .md, .tex, .txt or .csv.</source>
        <translation>无法将表格导出到 %1：文件名必须以 .md、.tex、.txt 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Cannot export results to %1: the name must end in .csv, .json, .md, .tex or .txt.</source>
        <translation>无法将结果导出到 %1：文件名必须以 .csv、.json、.md、.tex 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>Every %1 needs a name.</source>
        <translation>每个%1都需要名称。</translation>
    </message>
    <message>
        <source>The name of the %1 &quot;%2&quot; may not hold a slash.</source>
        <translation>%1“%2”的名称不能含斜杠。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; appears twice.</source>
        <translation>%1“%2”出现了两次。</translation>
    </message>
    <message>
        <source>A study needs an arm. Begin each with the line [[study.arms]].</source>
        <translation>研究至少需要一个实验组。每组请以 [[study.arms]] 一行开头。</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>study.tuning_seed must be at least %1. A seed that chose the learning rate would flatter it in the comparison.</source>
        <translation>study.tuning_seed 不得小于 %1。用于选择学习率的种子会使比较结果偏于乐观。</translation>
    </message>
    <message>
        <source>The arm &quot;%1&quot; lists a learning rate twice.</source>
        <translation>实验组“%1”重复列出了同一学习率。</translation>
    </message>
    <message>
        <source>Every arm must be tuned over the same number of learning rates, but &quot;%1&quot; has %2 and &quot;%3&quot; has %4.</source>
        <translation>各实验组调参所用的学习率个数必须相同，但“%1”有 %2 个，“%3”有 %4 个。</translation>
    </message>
    <message>
        <source>The axis &quot;%1&quot; has no values.</source>
        <translation>轴“%1”没有取值。</translation>
    </message>
    <message>
        <source>level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>This study has %1 runs; the limit is %2.</source>
        <translation>此研究有 %1 次运行；上限为 %2。</translation>
    </message>
    <message>
        <source>Only one axis may name its own metrics.</source>
        <translation>只能有一个轴指定自己的指标。</translation>
    </message>
    <message>
        <source>Say whether more of the metric &quot;%1&quot; is better: set higher_is_better beside it.</source>
        <translation>请说明指标“%1”是否越大越好：在其旁设置 higher_is_better。</translation>
    </message>
    <message>
        <source>A study needs a metric, such as: metric = &quot;accuracy&quot;</source>
        <translation>研究需要指标，例如：metric = &quot;accuracy&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be set by %2: %3</source>
        <translation>%1 不能由%2设置：%3</translation>
    </message>
    <message>
        <source>a path belongs to the whole study.</source>
        <translation>路径属于整项研究。</translation>
    </message>
    <message>
        <source>it is evaluation only, and this setting takes a new training.</source>
        <translation>它仅用于评估，而此设置需要重新训练。</translation>
    </message>
    <message>
        <source>the study tunes it. Use learning_rates.</source>
        <translation>研究会对其调参。请使用 learning_rates。</translation>
    </message>
    <message>
        <source>%1 sets it too.</source>
        <translation>%1也设置了它。</translation>
    </message>
    <message>
        <source>the axis &quot;%1&quot;</source>
        <translation>轴“%1”</translation>
    </message>
    <message>
        <source>the arm &quot;%1&quot;</source>
        <translation>实验组“%1”</translation>
    </message>
    <message>
        <source>A comparison names the unknown arm &quot;%1&quot;.</source>
        <translation>某项比较指定了未知的实验组“%1”。</translation>
    </message>
    <message>
        <source>A comparison must name one of the conditions, and &quot;%1&quot; is none.</source>
        <translation>比较必须指定已有条件之一，而“%1”不在其中。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按 %2）</translation>
    </message>
    <message>
        <source>The comparison &quot;%1&quot; has the same thing on both sides.</source>
        <translation>比较“%1”的两方完全相同。</translation>
    </message>
    <message>
        <source>The sides of the comparison &quot;%1&quot; are judged by different metrics. Name one.</source>
        <translation>比较“%1”的两方采用不同的指标。请指定一个。</translation>
    </message>
    <message>
        <source>%1 holds a run with other settings.</source>
        <translation>%1 中的运行采用了其他设置。</translation>
    </message>
    <message>
        <source>Setting %1 would not do what it says, because %2 sets it too. Change the study&apos;s file.</source>
        <translation>设置 %1 不会生效，因为%2也设置了它。请修改研究文件。</translation>
    </message>
    <message>
        <source>%1 has no baselines.</source>
        <translation>%1 没有基线。</translation>
    </message>
    <message>
        <source>On %1 (%2), do these settings beat their baselines, when each has its learning rate tuned?</source>
        <translation>在 %1（%2）上，各自调好学习率后，这些设置能否胜过基线？</translation>
    </message>
    <message>
        <source>%1 Changed from the preset: %2.</source>
        <translation>%1 相对预设的更改：%2。</translation>
    </message>
    <message>
        <source>%1 %2 has %3.</source>
        <translation>%1 %2 有 %3。</translation>
    </message>
    <message>
        <source>%1, against its baselines</source>
        <translation>%1，对比基线</translation>
    </message>
    <message>
        <source>%1 (modified), against its baselines</source>
        <translation>%1（已修改），对比基线</translation>
    </message>
    <message>
        <source>This study tunes %1, so setting it would do nothing. Set study.learning_rates, to a list or to nothing, first.</source>
        <translation>此研究会对 %1 调参，因此设置它不起作用。请先将 study.learning_rates 设为列表或置空。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; must say whose &quot;%2&quot; it means, as in &quot;%3/%2&quot;.</source>
        <translation>检验项“%1”必须指明是谁的“%2”，例如“%3/%2”。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; names &quot;%2&quot;, which is neither an arm in a condition nor a comparison.</source>
        <translation>检验项“%1”指定的“%2”既不是某条件下的实验组，也不是比较。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; asks a comparison for the unknown quantity &quot;%2&quot;.</source>
        <translation>检验项“%1”向比较请求了未知的量“%2”。</translation>
    </message>
    <message>
        <source>Two arms or comparisons go by the name &quot;%1&quot;.</source>
        <translation>有两个实验组或比较都名为“%1”。</translation>
    </message>
    <message>
        <source>The runs of &quot;%1&quot; do not measure &quot;%2&quot;.</source>
        <translation>“%1”的运行不测量“%2”。</translation>
    </message>
    <message>
        <source>Begin the primary comparison with the line [study.primary].</source>
        <translation>主要比较请以 [study.primary] 一行开头。</translation>
    </message>
    <message>
        <source>Begin each of the %1 with the line [[%2]].</source>
        <translation>%1 中的每一项请以 [[%2]] 一行开头。</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>%1 必须是用方括号括起的列表。</translation>
    </message>
    <message>
        <source>an axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>An axis needs either a key and its values, or a name and its levels.</source>
        <translation>轴需要一个键及其取值，或一个名称及其各水平。</translation>
    </message>
    <message>
        <source>a side of a comparison</source>
        <translation>比较的一方</translation>
    </message>
    <message>
        <source>A comparison needs an arm as its %1.</source>
        <translation>比较需要一个实验组作为其 %1。</translation>
    </message>
    <message>
        <source>a comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The preset %1 is not one of the system %2.</source>
        <translation>预设 %1 不属于系统 %2。</translation>
    </message>
    <message>
        <source>%1 has no [study] table.</source>
        <translation>%1 没有 [study] 表。</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>%1 diverged</source>
        <translation>%1 次发散</translation>
    </message>
    <message>
        <source>This study has no axis to sweep along.</source>
        <translation>此研究没有可扫描的轴。</translation>
    </message>
    <message>
        <source>Means with 95% intervals</source>
        <translation>均值及 95% 区间</translation>
    </message>
    <message>
        <source>Means over the grid</source>
        <translation>网格上的均值</translation>
    </message>
    <message>
        <source>test split</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>%1 (edge)</source>
        <translation>%1（边界）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜出次数</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Holm&apos;s p</source>
        <translation>Holm 校正 p</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>主要</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检验项</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>判据</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>held</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>There are too few seeds to decide between %1 and %2</source>
        <translation>种子太少，无法判定 %1 与 %2 的优劣</translation>
    </message>
    <message>
        <source>No difference is shown between %1 and %2</source>
        <translation>未显示 %1 与 %2 之间存在差异</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 优于 %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 劣于 %2</translation>
    </message>
    <message>
        <source>Runs that diverged: %1, in %2. Each loses its pair in the wins and in p. A mean takes the score of its last good checkpoint, and is undefined if that score is not finite.</source>
        <translation>发散的运行：%1 次，见于 %2。计算胜出次数和 p 值时，每次发散都判为该配对落败。均值采用其最后一个正常检查点的得分；若该得分不是有限值，则均值无定义。</translation>
    </message>
    <message>
        <source>The best learning rate is at the edge of its candidates, so a better one may lie beyond, for %1.</source>
        <translation>%1 的最佳学习率位于候选范围的边界，范围之外可能有更好的取值。</translation>
    </message>
    <message>
        <source>No candidate gave a validation loss, so the smallest learning rate was taken, for %1.</source>
        <translation>%1 的所有候选值都未得出验证损失，因此取了最小的学习率。</translation>
    </message>
    <message>
        <source>The candidate loses, with p ≤ %1 before Holm&apos;s correction, in %2.</source>
        <translation>在 %2 中候选方落败，Holm 校正前 p ≤ %1。</translation>
    </message>
    <message>
        <source>One side has over a fifth more parameters than the other in %1.</source>
        <translation>在 %1 中，一方的参数量比另一方多出五分之一以上。</translation>
    </message>
    <message>
        <source>This study is too small to reject anything: with study.seeds = %1, p is at least %2.</source>
        <translation>此研究规模太小，无法拒绝任何假设：study.seeds = %1 时，p 至少为 %2。</translation>
    </message>
    <message>
        <source>This study is too small to reject any of its %1 secondary comparisons: with %2 seeds, Holm&apos;s adjusted p is at least %3.</source>
        <translation>此研究规模太小，%1 项次要比较均无法拒绝原假设：种子数为 %2 时，Holm 校正后的 p 至少为 %3。</translation>
    </message>
    <message>
        <source>The learning rates were not tuned.</source>
        <translation>学习率未经调参。</translation>
    </message>
    <message>
        <source>No verdict yet: %1 of %2 runs are done.</source>
        <translation>尚无结论：已完成 %1/%2 次运行。</translation>
    </message>
    <message>
        <source>All %1 runs are done. This study makes no comparison.</source>
        <translation>%1 次运行已全部完成。此研究不作比较。</translation>
    </message>
    <message>
        <source>%1, in a comparison made afterwards</source>
        <translation>%1（事后比较）</translation>
    </message>
    <message>
        <source>%1: mean %2 %3 against %4, and better in %5 of %6 paired seeds (p = %7).</source>
        <translation>%1：平均 %2 为 %3，对方为 %4；%6 个配对种子中有 %5 个更优（p = %7）。</translation>
    </message>
    <message>
        <source>%1, %2 · %3 seeds</source>
        <translation>%1，%2 · %3 个种子</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 runs done</source>
        <translation>%1 · 已完成 %2/%3 次运行</translation>
    </message>
    <message>
        <source>%1 · amended afterwards</source>
        <translation>%1 · 事后有修订</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>mean, 95% interval</source>
        <translation>均值，95% 区间</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>%1 (primary)</source>
        <translation>%1（主要）</translation>
    </message>
    <message>
        <source>%1 (candidate: %2 diverged)</source>
        <translation>%1（候选：%2 次发散）</translation>
    </message>
    <message>
        <source>This study makes no comparison here.</source>
        <translation>此研究在此处不作比较。</translation>
    </message>
    <message>
        <source>%1 minus</source>
        <translation>%1 减</translation>
    </message>
    <message>
        <source>candidate minus baseline</source>
        <translation>候选减基线</translation>
    </message>
    <message>
        <source>Δ %1 (above 0 wins)</source>
        <translation>Δ %1（大于 0 为胜）</translation>
    </message>
    <message>
        <source>Δ %1 (below 0 wins)</source>
        <translation>Δ %1（小于 0 为胜）</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>配对差值</translation>
    </message>
    <message>
        <source>Each seed&apos;s result</source>
        <translation>各种子的结果</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Mean loss, between the best and the worst seed</source>
        <translation>平均损失及最佳至最差种子的范围</translation>
    </message>
    <message>
        <source>validation split</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>This study does not tune its learning rates.</source>
        <translation>此研究不对学习率调参。</translation>
    </message>
    <message>
        <source>last validation loss</source>
        <translation>最终验证损失</translation>
    </message>
    <message>
        <source>Tuning the learning rate</source>
        <translation>学习率调参</translation>
    </message>
    <message>
        <source>validation split of seed %1</source>
        <translation>种子 %1 的验证集</translation>
    </message>
    <message>
        <source>Each seed</source>
        <translation>各种子</translation>
    </message>
    <message>
        <source>Validation curves</source>
        <translation>验证曲线</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 (%2 diverged)</source>
        <translation>%1（%2 次发散）</translation>
    </message>
    <message>
        <source>%1 (afterwards)</source>
        <translation>%1（事后）</translation>
    </message>
    <message>
        <source>%1 holds trials of its own, so name it in place of its folder.</source>
        <translation>%1 自身含有多个试次，请直接指定它，而非其所在文件夹。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; like that of %3.</source>
        <translation>%1 没有与 %3 对应的列“%2”。</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. It has: %3.</source>
        <translation>%1 没有列“%2”。现有的列：%3。</translation>
    </message>
    <message>
        <source>%1 holds no .csv, .tsv, .txt, .dat or .h5 file.</source>
        <translation>%1 中没有 .csv、.tsv、.txt、.dat 或 .h5 文件。</translation>
    </message>
    <message>
        <source>%1, row %2, column &quot;%3&quot;: &quot;%4&quot; %5</source>
        <translation>%1，第 %2 行，列“%3”：“%4”%5</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>不是数值。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; names labels or trials, so it cannot be read as numbers too.</source>
        <translation>列“%1”用于标明标签或试次，不能同时作为数值读取。</translation>
    </message>
    <message>
        <source>is not a date or a time like the others.</source>
        <translation>不是与其他行格式一致的日期或时间。</translation>
    </message>
    <message>
        <source>leaves open whether a point or a comma marks the decimals. Set data.decimal.</source>
        <translation>无法判断小数点是句点还是逗号。请设置 data.decimal。</translation>
    </message>
    <message>
        <source>may have the day or the month first. Set data.date_order.</source>
        <translation>既可能日在前，也可能月在前。请设置 data.date_order。</translation>
    </message>
    <message>
        <source>is no date with the month first.</source>
        <translation>不是月在前的日期。</translation>
    </message>
    <message>
        <source>is no date with the day first.</source>
        <translation>不是日在前的日期。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as CSV UTF-8.</source>
        <translation>%1 不是 UTF-8 文本。请另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>%1, row %2: a quotation mark opens a cell and none closes it.</source>
        <translation>%1，第 %2 行：单元格以引号开头，但引号未闭合。</translation>
    </message>
    <message>
        <source>%1, row %2: there are %3 cells, and the table has %4 columns.</source>
        <translation>%1，第 %2 行：有 %3 个单元格，而表格有 %4 列。</translation>
    </message>
    <message>
        <source>%1: the data begins at row %2. Rows of text above it that were passed over: %3.</source>
        <translation>%1：数据从第 %2 行开始。已跳过其上方的文本行数：%3。</translation>
    </message>
    <message>
        <source>%1 has no header. Its columns go by number, from 1 to %2.</source>
        <translation>%1 没有表头。各列以 1 到 %2 的编号表示。</translation>
    </message>
    <message>
        <source>%1: blank rows among the data were passed over, and are not gaps: %2.</source>
        <translation>%1：已跳过数据中的空行，且不视为缺口：%2。</translation>
    </message>
    <message>
        <source>%1: rows that hold only a remark were passed over: %2, the first at row %3.</source>
        <translation>%1：已跳过仅含备注的行：%2，首次出现于第 %3 行。</translation>
    </message>
    <message>
        <source>%1 holds no table of numbers.</source>
        <translation>%1 中没有数值表格。</translation>
    </message>
    <message>
        <source>%1 has %2 columns; the limit is %3. Each row must be one time.</source>
        <translation>%1 有 %2 列；上限为 %3。每行必须对应一个时刻。</translation>
    </message>
    <message>
        <source>%1, row %2: the names are not UTF-8 text. Save the file as CSV UTF-8.</source>
        <translation>%1，第 %2 行：列名不是 UTF-8 文本。请将文件另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 您是指“%2”吗？</translation>
    </message>
    <message>
        <source>A run cannot record the name %1, which is not valid UTF-8.</source>
        <translation>名称 %1 不是有效的 UTF-8，运行无法记录。</translation>
    </message>
    <message>
        <source>Training ends before the benchmark does. Raise train.steps.</source>
        <translation>训练会在基准测试完成前结束。请调高 train.steps。</translation>
    </message>
    <message>
        <source>The benchmark&apos;s training diverged.</source>
        <translation>基准测试的训练已发散。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Adam&apos;s step at the peak of the schedule, which rises over the first 2% of training and then falls to zero along a cosine.</source>
        <translation>Adam 在调度峰值处的步长。学习率在训练的前 2% 中上升，随后按余弦降至零。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练周期数</translation>
    </message>
    <message>
        <source>How many times training goes through the training split.</source>
        <translation>训练遍历训练集的次数。</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Training ends after this many steps at the latest, whatever train.epochs says. At 0 the untrained model is evaluated.</source>
        <translation>无论 train.epochs 为何值，训练最迟在这么多步后结束。为 0 时评估未训练的模型。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Samples in each training step.</source>
        <translation>每个训练步的样本数。</translation>
    </message>
    <message>
        <source>Gradient clip</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>A gradient with a larger norm is scaled down to this one.</source>
        <translation>范数超过此值的梯度会被缩放到此值。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>With task.kind = none there is nothing to train.</source>
        <translation>task.kind = none 时没有可训练的内容。</translation>
    </message>
    <message>
        <source>The run&apos;s /%1 is missing or damaged.</source>
        <translation>运行的 /%1 缺失或已损坏。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; names the unknown metric &quot;%2&quot;.</source>
        <translation>检验项“%1”指定了未知指标“%2”。</translation>
    </message>
    <message>
        <source>%1 cannot change once training has begun.</source>
        <translation>训练开始后不能更改 %1。</translation>
    </message>
    <message>
        <source>No training step is left for %1 to apply to. Test the run first, then try it out.</source>
        <translation>已没有可应用 %1 的训练步。请先测试此运行，再作尝试。</translation>
    </message>
    <message>
        <source>This run has not been trained yet.</source>
        <translation>此运行尚未训练。</translation>
    </message>
    <message>
        <source>%1, training and validation splits · %2</source>
        <translation>%1，训练集与验证集 · %2</translation>
    </message>
    <message>
        <source>%1 with live edits</source>
        <translation>%1（含实时修改）</translation>
    </message>
    <message>
        <source>%1, diverged</source>
        <translation>%1，已发散</translation>
    </message>
    <message>
        <source>%1, run %2, seed %3</source>
        <translation>%1，运行 %2，种子 %3</translation>
    </message>
    <message>
        <source>%1, run %2, seed %3, step %4</source>
        <translation>%1，运行 %2，种子 %3，第 %4 步</translation>
    </message>
    <message>
        <source>%1 · %2 = %3 (last trained with %4)</source>
        <translation>%1 · %2 = %3（最近训练时为 %4）</translation>
    </message>
    <message>
        <source>%1 · %2 = %3 (was %4)</source>
        <translation>%1 · %2 = %3（原为 %4）</translation>
    </message>
    <message>
        <source>%1, validation sample %2 · %3</source>
        <translation>%1，验证样本 %2 · %3</translation>
    </message>
    <message>
        <source>%1, %2 validation samples · %3</source>
        <translation>%1，%2 个验证样本 · %3</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>norm before clipping</source>
        <translation>裁剪前范数</translation>
    </message>
    <message>
        <source>accuracy (0 to 1)</source>
        <translation>准确率（0 至 1）</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Study: defences</source>
        <translation>研究：防御</translation>
    </message>
    <message>
        <source>Eight of a trained GRU&apos;s 64 coordinates are damped or pruned, or its leading modes are penalised in the last fifth of training. Against an attacker who analyses the defended model, does choosing by mode remove more amplification?</source>
        <translation>对已训练 GRU 的 64 个坐标中的 8 个加阻尼或剪枝，或在训练的最后五分之一惩罚其主导模态。面对会分析防御后模型的攻击者，按模态选取能否消除更多放大？</translation>
    </message>
    <message>
        <source>Damping by mode removes more amplification than damping at random, over the whole interval.</source>
        <translation>按模态加阻尼比随机加阻尼消除更多放大，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>And more than scaling the whole spectrum at the same budget.</source>
        <translation>也多于以同等预算缩放整个谱。</translation>
    </message>
    <message>
        <source>It loses less accuracy than that scaling, over the whole interval.</source>
        <translation>其准确率下降小于该缩放方法，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Pruning by mode removes more than pruning by magnitude, over the whole interval.</source>
        <translation>按模态剪枝比按幅值剪枝消除得更多，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>The penalty removes at least a fifth of the amplification.</source>
        <translation>惩罚至少消除五分之一的放大。</translation>
    </message>
    <message>
        <source>It loses at most two points of accuracy.</source>
        <translation>准确率至多下降两个百分点。</translation>
    </message>
    <message>
        <source>Flip-flop</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>A GRU learns to hold three bits, each set by rare pulses. Run, and watch its fixed points appear: there should be a stable one at each corner of a cube, with saddles between them.</source>
        <translation>GRU 学习保持三个比特，每个比特由稀疏的脉冲设定。运行并观察不动点的出现：立方体的每个顶点应有一个稳定不动点，其间为鞍点。</translation>
    </message>
    <message>
        <source>Its squared error is under 0.001.</source>
        <translation>平方误差低于 0.001。</translation>
    </message>
    <message>
        <source>With no input it has exactly eight stable fixed points.</source>
        <translation>无输入时恰有八个稳定不动点。</translation>
    </message>
    <message>
        <source>Photonic modes</source>
        <translation>光子模态</translation>
    </message>
    <message>
        <source>The quick start&apos;s photonic machine has 6,272 real coordinates, too many for a matrix. Arnoldi&apos;s method finds its six leading modes from products alone. Do four patches of the volume control the detectors through them?</source>
        <translation>“快速入门”的光子状态机有 6,272 个实坐标，多到无法构造矩阵。Arnoldi 方法仅凭矩阵向量积即可求出六个主导模态。光学体中的四个区块能否通过这些模态控制探测器？</translation>
    </message>
    <message>
        <source>Every leading eigenvector has a residual under 0.001.</source>
        <translation>每个主导特征向量的残差都低于 0.001。</translation>
    </message>
    <message>
        <source>The leading mode is stable.</source>
        <translation>主导模态是稳定的。</translation>
    </message>
    <message>
        <source>With the Jacobian scaled to set |λ|, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>缩放雅可比矩阵以设定 |λ| 时，增益随 1/(1 − |λ|) 增长，斜率至少为 0.5。</translation>
    </message>
    <message>
        <source>The selected actuators get at least 20% more gain than random ones.</source>
        <translation>所选执行器的增益比随机选取至少高 20%。</translation>
    </message>
    <message>
        <source>They get at least twice as much.</source>
        <translation>其增益至少是随机选取的两倍。</translation>
    </message>
    <message>
        <source>A GRU learns to read drawn digits from 64 boxes, one by one. Run, click an eigenvalue, and see what four of its 64 coordinates can do to the answer. Then drag the damping, and see what it takes to stop them.</source>
        <translation>GRU 学习逐个读入 64 个方格来识别合成数字。运行后单击一个特征值，看看 64 个坐标中的 4 个能对答案产生多大影响。再拖动阻尼，看看要多大才能抑制它们。</translation>
    </message>
    <message>
        <source>It reads at least 90% of the drawn test digits.</source>
        <translation>合成测试数字的识别率至少为 90%。</translation>
    </message>
    <message>
        <source>In a random linear system, four of 64 coordinates are driven at the leading mode&apos;s frequency. Drag |λ| towards 1 and the gain should grow as 1/(1 − |λ|). How much better than four random coordinates are the best four?</source>
        <translation>在随机线性系统中，以主导模态的频率驱动 64 个坐标中的 4 个。将 |λ| 拖向 1，增益应按 1/(1 − |λ|) 增长。最佳的四个坐标比随机的四个好多少？</translation>
    </message>
    <message>
        <source>The slope of log gain against −log(1 − |λ|) is within 0.1 of 1.</source>
        <translation>对数增益对 −log(1 − |λ|) 的斜率与 1 相差不超过 0.1。</translation>
    </message>
    <message>
        <source>Over 100 systems, the selection gets at least 1.8 times a random set&apos;s gain.</source>
        <translation>在 100 个系统上，所选坐标的增益至少是随机选取的 1.8 倍。</translation>
    </message>
    <message>
        <source>It gets at least twice as much.</source>
        <translation>其增益至少是随机选取的两倍。</translation>
    </message>
    <message>
        <source>The original score, which prefers the smallest entries, does worse than random.</source>
        <translation>偏好最小分量的原始得分不如随机选取。</translation>
    </message>
    <message>
        <source>Study: selection</source>
        <translation>研究：选取</translation>
    </message>
    <message>
        <source>On four trained nonlinear models, do four actuators that are selected through the leading mode move the output more than random ones, and more than those of the gradient or of the original score? Gains are those of the models themselves.</source>
        <translation>在四个已训练的非线性模型上，通过主导模态选出的四个执行器对输出的影响，是否大于随机选取、按梯度选取或按原始得分选取的执行器？增益均在模型本身上测得。</translation>
    </message>
    <message>
        <source>On the GRU, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>在 GRU 上，增益随 1/(1 − |λ|) 增长，斜率至少为 0.5。</translation>
    </message>
    <message>
        <source>Its selection gets at least 20% more gain than a random one.</source>
        <translation>其所选执行器的增益比随机选取至少高 20%。</translation>
    </message>
    <message>
        <source>And at least twice as much.</source>
        <translation>而且至少是其两倍。</translation>
    </message>
    <message>
        <source>On the RNN, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>在 RNN 上，增益随 1/(1 − |λ|) 增长，斜率至少为 0.5。</translation>
    </message>
    <message>
        <source>On the oscillator, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>在振子上，增益随 1/(1 − |λ|) 增长，斜率至少为 0.5。</translation>
    </message>
    <message>
        <source>On the photonic machine, the gain grows with 1/(1 − |λ|) at a slope of at least 0.5.</source>
        <translation>在光子状态机上，增益随 1/(1 − |λ|) 增长，斜率至少为 0.5。</translation>
    </message>
    <message>
        <source>Adding problem</source>
        <translation>加法问题</translation>
    </message>
    <message>
        <source>Two of a long row of numbers are marked, and the network must give their sum at the end. Guessing scores an error of 1/6. Watch the loss leave that plateau, and whether the pairs stay near R while they hold a number.</source>
        <translation>一长串数中有两个被标记，网络须在最后给出二者之和。猜测的误差为 1/6。观察损失如何脱离这一平台，以及振子对在保持数值时是否停留在 R 附近。</translation>
    </message>
    <message>
        <source>Its squared error on the test sequences is under 0.001.</source>
        <translation>测试序列上的平方误差低于 0.001。</translation>
    </message>
    <message>
        <source>Copy memory</source>
        <translation>复制记忆</translation>
    </message>
    <message>
        <source>Ten symbols go in, and after a long blank delay they must come out in order. During the delay nothing drives the pairs, so the symbols live only in their phases and amplitudes. Raise μ and watch the amplitudes forget.</source>
        <translation>输入十个符号，经过长时间的空白延迟后须按顺序输出。延迟期间振子对不受驱动，因此符号只存于其相位和振幅中。调高 μ，观察振幅如何遗忘。</translation>
    </message>
    <message>
        <source>It recalls at least 99% of the symbols.</source>
        <translation>至少能回忆出 99% 的符号。</translation>
    </message>
    <message>
        <source>Forcing</source>
        <translation>受迫振荡</translation>
    </message>
    <message>
        <source>When does a sinusoidal drive capture the pair? Inside the tongue the cloud shrinks to one point, and every memory of its phase is gone. Drag Ω out of the tongue, then press Scatter, and the ring survives.</source>
        <translation>正弦驱动何时能俘获振子对？在阿诺德舌内，点云收缩为一点，相位记忆完全消失。将 Ω 拖出舌区再按“散开”，圆环便会保留。</translation>
    </message>
    <message>
        <source>4% away from its own frequency, the pair takes the drive&apos;s, to 0.1%.</source>
        <translation>驱动偏离固有频率 4% 时，振子对跟随驱动频率，误差在 0.1% 以内。</translation>
    </message>
    <message>
        <source>It locks over a band of frequencies A/R wide, within 15%.</source>
        <translation>锁定频带宽度为 A/R，误差在 15% 以内。</translation>
    </message>
    <message>
        <source>Twice the drive makes the band twice as wide, within 15%.</source>
        <translation>驱动加倍则频带宽度加倍，误差在 15% 以内。</translation>
    </message>
    <message>
        <source>With no drive, the band is under 1% of ω.</source>
        <translation>无驱动时，频带宽度小于 ω 的 1%。</translation>
    </message>
    <message>
        <source>As the original formulation hopes, a phase difference lasts: half of it is left after a time of 100.</source>
        <translation>如原始方案所期望，相位差能够持久：经过时间 100 后仍剩一半。</translation>
    </message>
    <message>
        <source>Forecast your series</source>
        <translation>预测您的序列</translation>
    </message>
    <message>
        <source>Pairs start at the periods of the data and learn to forecast it. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Does it beat repeating the latest value, and a linear autoregression?</source>
        <translation>振子对以数据的周期为初值，学习预测该数据。将 CSV、TSV 或 HDF5 文件拖入窗口即可使用自己的数据；在此之前使用合成序列。它能否胜过重复最新值和线性自回归？</translation>
    </message>
    <message>
        <source>Its squared error is below that of repeating the latest value.</source>
        <translation>平方误差低于重复最新值。</translation>
    </message>
    <message>
        <source>Its squared error is below that of a linear autoregression.</source>
        <translation>平方误差低于线性自回归。</translation>
    </message>
    <message>
        <source>Limit cycle</source>
        <translation>极限环</translation>
    </message>
    <message>
        <source>Does gain below R and loss above it pull every state onto one circle? Drag μ or R and watch the cloud settle again, or click in the portrait to launch a trajectory. Run tests the predictions.</source>
        <translation>R 以内的增益和 R 以外的损耗能否把所有状态拉到同一个圆上？拖动 μ 或 R，观察点云重新稳定；或在相图中单击以发出轨迹。运行即可检验预言。</translation>
    </message>
    <message>
        <source>From radii of 0.1 R to 4 R, every state ends within 0.1% of R.</source>
        <translation>从 0.1 R 到 4 R 的半径出发，所有状态最终与 R 相差不超过 0.1%。</translation>
    </message>
    <message>
        <source>The cycle-averaged drift of the energy turns from gain to loss within 2% of R.</source>
        <translation>能量的周期平均漂移由增益转为损耗之处与 R 相差不超过 2%。</translation>
    </message>
    <message>
        <source>The drift is Cμr²(1 − r²/R²), with C within 2% of ½.</source>
        <translation>漂移为 Cμr²(1 − r²/R²)，C 与 ½ 相差不超过 2%。</translation>
    </message>
    <message>
        <source>Under noise σ = 0.2 R, half of a phase difference is gone after 2·ln 2·R²/σ² = 34.7, within 25%.</source>
        <translation>在噪声 σ = 0.2 R 下，相位差经过 2·ln 2·R²/σ² = 34.7 后衰减一半，误差在 25% 以内。</translation>
    </message>
    <message>
        <source>Study: long memory</source>
        <translation>研究：长程记忆</translation>
    </message>
    <message>
        <source>On three tasks, at lengths 100, 500 and 1000, does the cell remember better than a vanilla RNN, an orthogonal RNN and a GRU with as many parameters and the same short training? It needs MNIST.</source>
        <translation>在长度为 100、500 和 1000 的三项任务上，若参数量相同且经过同样的短时训练，该单元的记忆是否优于普通 RNN、正交 RNN 和 GRU？需要 MNIST。</translation>
    </message>
    <message>
        <source>On digits of 1000 steps it beats the GRU, over the whole interval.</source>
        <translation>在 1000 步的数字任务上优于 GRU，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>At length 1000 it adds with less error than the GRU, over the whole interval.</source>
        <translation>长度为 1000 时加法误差低于 GRU，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>At length 1000 it recalls more symbols than the orthogonal RNN, over the whole interval.</source>
        <translation>长度为 1000 时回忆出的符号多于正交 RNN，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Study: pendulum</source>
        <translation>研究：摆</translation>
    </message>
    <message>
        <source>Does the cell forecast a driven pendulum better than a tuned vanilla RNN with as many parameters? And if so, is the limit cycle the reason? The arm with μ = 0 only rotates, and the state-space layer is linear.</source>
        <translation>该单元对受驱摆的预测是否优于参数量相同且经过调参的普通 RNN？若是，原因在于极限环吗？μ = 0 的实验组只作旋转，而状态空间层是线性的。</translation>
    </message>
    <message>
        <source>Its error is below the vanilla RNN&apos;s, over the whole interval.</source>
        <translation>误差低于普通 RNN，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Its error is below the GRU&apos;s, over the whole interval.</source>
        <translation>误差低于 GRU，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Its error is below that of the same cell with μ = 0, over the whole interval.</source>
        <translation>误差低于 μ = 0 的同一单元，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>The trained pairs&apos; median radius is within 20% of R.</source>
        <translation>训练后振子对的半径中位数与 R 相差不超过 20%。</translation>
    </message>
    <message>
        <source>Pendulum forecast</source>
        <translation>摆的预测</translation>
    </message>
    <message>
        <source>A pendulum is pushed by a random torque. The network watches it for 50 steps, and must then forecast 50 more from the torque alone. Watch the forecast close on the truth, and a pair tune itself to the pendulum.</source>
        <translation>摆受随机力矩推动。网络先观察 50 步，然后须仅凭力矩再预测 50 步。观察预测如何逼近真值，以及某个振子对如何调谐到摆的频率。</translation>
    </message>
    <message>
        <source>Its squared error is under 0.001, about 1% of the pendulum&apos;s variance.</source>
        <translation>平方误差低于 0.001，约为摆的方差的 1%。</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>弛豫振荡</translation>
    </message>
    <message>
        <source>Van der Pol&apos;s own damping looks at x alone. Does the state still keep to a circle? At a large μ it creeps and then jumps; drag μ down and the cycle rounds into a circle of radius 2R.</source>
        <translation>范德波尔原本的阻尼只取决于 x。状态还会保持在圆上吗？μ 较大时，状态先缓慢爬行再突然跳变；调低 μ，极限环会变成半径为 2R 的圆。</translation>
    </message>
    <message>
        <source>x swings to 2R, within 2%.</source>
        <translation>x 的摆幅达到 2R，误差在 2% 以内。</translation>
    </message>
    <message>
        <source>The period is not 2π but (3 − 2·ln 2)·μ + 7.01/∛μ = 12.2, within 10%.</source>
        <translation>周期不是 2π，而是 (3 − 2·ln 2)·μ + 7.01/∛μ = 12.2，误差在 10% 以内。</translation>
    </message>
    <message>
        <source>The radius is not held: somewhere on the cycle it is over 3R.</source>
        <translation>半径并不恒定：在极限环上某处超过 3R。</translation>
    </message>
    <message>
        <source>Without training, does a layer of pairs remember its input better than a tanh reservoir with as many state variables? Both read white noise, each at its own best input scale, and a ridge readout recalls it 1 to 40 steps later. The portrait shows the fastest pair alone.</source>
        <translation>不经训练时，一层振子对对输入的记忆是否优于状态变量数相同的 tanh 储备池？两者各以最佳输入尺度读入白噪声，再由岭回归读出层在 1 至 40 步后回忆。相图只显示最快的振子对。</translation>
    </message>
    <message>
        <source>The pairs&apos; mean error over the 40 delays is below the tanh reservoir&apos;s.</source>
        <translation>振子对在 40 个延迟上的平均误差低于 tanh 储备池。</translation>
    </message>
    <message>
        <source>The pairs&apos; mean error is at least a tenth below that of guessing.</source>
        <translation>振子对的平均误差比猜测至少低十分之一。</translation>
    </message>
    <message>
        <source>The tanh reservoir recalls the input of five steps ago with an error under 0.01.</source>
        <translation>tanh 储备池回忆五步前输入的误差低于 0.01。</translation>
    </message>
    <message>
        <source>Sequential MNIST</source>
        <translation>序列化 MNIST</translation>
    </message>
    <message>
        <source>A digit arrives one pixel at a time, 784 steps in all, and is named only at the end. Can uncoupled oscillators hold enough of it? Look at the gradient along the sequence, and at which frequencies training picks.</source>
        <translation>数字逐像素输入，共 784 步，到最后才给出类别。互不耦合的振子能否记住足够的信息？请查看沿序列的梯度，以及训练选中了哪些频率。</translation>
    </message>
    <message>
        <source>It reads at least 98% of the 10,000 test digits.</source>
        <translation>10,000 个测试数字的识别率至少为 98%。</translation>
    </message>
    <message>
        <source>How large a step can each integrator take? The original formulation has Euler stable up to hω = 2. Here its cycle already lies outside R. Drag h up until the cloud diverges, then back, or change the integrator.</source>
        <translation>各积分器能用多大的步长？原始方案认为欧拉法直到 hω = 2 都稳定。而此处它的极限环已在 R 之外。调高 h 直到点云发散，再调回来，或更换积分器。</translation>
    </message>
    <message>
        <source>The original formulation: on a pure rotation Euler is stable up to hω = 2, within 20%.</source>
        <translation>原始方案：对于纯旋转，欧拉法直到 hω = 2 都稳定，误差在 20% 以内。</translation>
    </message>
    <message>
        <source>Corrected: Euler makes a pure rotation grow at every step size, even hω = 0.1.</source>
        <translation>修正：欧拉法在任何步长下都会使纯旋转增长，即使 hω = 0.1。</translation>
    </message>
    <message>
        <source>So does RK2.</source>
        <translation>RK2 也是如此。</translation>
    </message>
    <message>
        <source>It is symplectic Euler that is stable up to hω = 2, within 2%.</source>
        <translation>直到 hω = 2 都稳定的其实是辛欧拉法，误差在 2% 以内。</translation>
    </message>
    <message>
        <source>RK4 is stable up to hω = 2√2, within 2%.</source>
        <translation>RK4 直到 hω = 2√2 都稳定，误差在 2% 以内。</translation>
    </message>
    <message>
        <source>With damping, Euler&apos;s cycle is too large: r = R·√(1 + hω²/μ), within 2%.</source>
        <translation>有阻尼时，欧拉法的极限环偏大：r = R·√(1 + hω²/μ)，误差在 2% 以内。</translation>
    </message>
    <message>
        <source>Study: sweep of hμ and R</source>
        <translation>研究：扫描 hμ 与 R</translation>
    </message>
    <message>
        <source>The idea is that a strong pull to the limit cycle protects memory. Over hμ from 0.01 to 1 and three radii, does a stronger pull help or hurt, and does it really hold the trained pairs near R?</source>
        <translation>其设想是：趋向极限环的强吸引能保护记忆。在 hμ 从 0.01 到 1 及三种半径下，更强的吸引是有益还是有害？它真能使训练后的振子对保持在 R 附近吗？</translation>
    </message>
    <message>
        <source>At R = 1, hμ = 0.3 recalls more symbols than hμ = 0.01, over the whole interval.</source>
        <translation>R = 1 时，hμ = 0.3 回忆出的符号多于 hμ = 0.01，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>At hμ = 0.3 and R = 1, the pairs&apos; median radius in the copy task is within 20% of R.</source>
        <translation>hμ = 0.3 且 R = 1 时，复制任务中振子对的半径中位数与 R 相差不超过 20%。</translation>
    </message>
    <message>
        <source>Clean MNIST</source>
        <translation>干净 MNIST</translation>
    </message>
    <message>
        <source>Can local optical elements and ten detectors read real handwriting, with no digital classifier? Watch the accuracy against T once the machine is frozen. A detector does not see the whole frame in one pass, so an early rise may only be light arriving.</source>
        <translation>不用数字分类器，仅凭局部光学元件和十个探测器能否识别真实手写数字？机器冻结后，观察准确率随 T 的变化。探测器在一轮内看不到整帧，因此早期的上升可能只是光陆续到达。</translation>
    </message>
    <message>
        <source>It reads at least 97.5% of the 10,000 test digits.</source>
        <translation>10,000 个测试数字的识别率至少为 97.5%。</translation>
    </message>
    <message>
        <source>Running on to 32 passes, far beyond training, costs under half a point.</source>
        <translation>继续运行到远超训练范围的 32 轮，准确率下降不到半个百分点。</translation>
    </message>
    <message>
        <source>Passes 3 to 8 add at least half a point to the accuracy after two.</source>
        <translation>第 3 至 8 轮使准确率比两轮时至少提高半个百分点。</translation>
    </message>
    <message>
        <source>Ladder: pairs</source>
        <translation>阶梯：易混对</translation>
    </message>
    <message>
        <source>Under noise, 3 and 8, 4 and 9, 1 and 7, and 5 and 6 look alike. Do further passes settle the doubt, or only make the first guess louder? Look under Confusion, and click a cell to watch its digits.</source>
        <translation>在噪声下，3 与 8、4 与 9、1 与 7、5 与 6 看起来很像。增加轮数能消除疑问，还是只会强化最初的猜测？请查看“混淆矩阵”，并单击单元格观察其中的数字。</translation>
    </message>
    <message>
        <source>Eight passes tell 3 from 8 better than one does, by half a point.</source>
        <translation>八轮区分 3 与 8 的准确率比一轮高半个百分点。</translation>
    </message>
    <message>
        <source>Eight passes tell 4 from 9 better than one does, by half a point.</source>
        <translation>八轮区分 4 与 9 的准确率比一轮高半个百分点。</translation>
    </message>
    <message>
        <source>Eight passes tell 1 from 7 better than one does, by half a point.</source>
        <translation>八轮区分 1 与 7 的准确率比一轮高半个百分点。</translation>
    </message>
    <message>
        <source>Eight passes tell 5 from 6 better than one does, by half a point.</source>
        <translation>八轮区分 5 与 6 的准确率比一轮高半个百分点。</translation>
    </message>
    <message>
        <source>Study: depth against time</source>
        <translation>研究：深度与时间</translation>
    </message>
    <message>
        <source>Can further passes stand in for a deeper volume? Machines of three, four and eight slices are each trained once, and tested at every T. The comparison is between two that make the same number of operations.</source>
        <translation>增加轮数能否代替更深的光学体？三、四、八个切片的机器各训练一次，并在每个 T 下测试。比较在运算量相同的两者之间进行。</translation>
    </message>
    <message>
        <source>Four slices used eight times come within half a point of eight slices used four times.</source>
        <translation>四个切片用八次与八个切片用四次相差不超过半个百分点。</translation>
    </message>
    <message>
        <source>Control: equal energy</source>
        <translation>对照：等能量</translation>
    </message>
    <message>
        <source>Eight passes inject the question eight times. This machine makes one pass with all of that energy at once.</source>
        <translation>八轮会将问题注入八次。这台机器只进行一轮，一次性注入全部能量。</translation>
    </message>
    <message>
        <source>It reads at least 60% of the digits under 40% occlusion.</source>
        <translation>在 40% 遮挡下，数字识别率至少为 60%。</translation>
    </message>
    <message>
        <source>Study: falsification</source>
        <translation>研究：证伪</translation>
    </message>
    <message>
        <source>Does the same operator, with the same state, compute more when given more passes? Each check is what the conjecture predicts, so a criterion that fails counts against it. The light-cone arm gains only because its light needs several passes to reach the detectors: it tests the measurement, and is no evidence for the conjecture.</source>
        <translation>同一算子、同一状态，轮数更多时能否完成更多计算？每个检验项都是该猜想的预言，因此任一判据不成立都是对它不利的证据。光锥组之所以有提升，只因其光需要多轮才能到达探测器：它检验的是测量方法，不构成支持猜想的证据。</translation>
    </message>
    <message>
        <source>Under 40% occlusion, eight passes beat a machine trained for one pass by half a point or more.</source>
        <translation>在 40% 遮挡下，八轮比按单轮训练的机器至少高半个百分点。</translation>
    </message>
    <message>
        <source>Further passes remove a larger share of the errors on occluded digits than on clean ones.</source>
        <translation>增加轮数在遮挡数字上消除的错误比例大于在干净数字上。</translation>
    </message>
    <message>
        <source>It still improves after two passes: passes 3 to 8 add half a point or more.</source>
        <translation>两轮之后仍有提升：第 3 至 8 轮至少提高半个百分点。</translation>
    </message>
    <message>
        <source>Further passes do no harm: 32 are not shown to be half a point worse than 8.</source>
        <translation>增加轮数无害：未显示 32 轮比 8 轮差半个百分点。</translation>
    </message>
    <message>
        <source>Recurrence also helps on a family of corruption that training never saw, by half a point or more.</source>
        <translation>对于训练中从未见过的退化类型，循环同样有帮助，至少提高半个百分点。</translation>
    </message>
    <message>
        <source>It needs no larger state: it is not shown to be worse than one pass through twice the channels.</source>
        <translation>无需更大的状态：未显示它不如通道数加倍的单轮机器。</translation>
    </message>
    <message>
        <source>At four passes it is not shown to be worse than a feed-forward machine of equal parameters and operations.</source>
        <translation>四轮时，未显示它不如参数量和运算量相同的前馈机器。</translation>
    </message>
    <message>
        <source>The nonlinearity matters: it beats the linear machine by half a point or more.</source>
        <translation>非线性很重要：它比线性机器至少高半个百分点。</translation>
    </message>
    <message>
        <source>Later passes correct answers and do not just grow sure: eight leave at most 95% of the first pass&apos;s errors.</source>
        <translation>后续轮次会纠正答案，而不只是更加确信：八轮后的错误至多为第一轮的 95%。</translation>
    </message>
    <message>
        <source>On hard inputs of a family never seen, every doubling of T from 1 to 8 adds a quarter of a point or more.</source>
        <translation>对于未见过类型的困难输入，T 从 1 到 8 每翻一倍至少提高四分之一个百分点。</translation>
    </message>
    <message>
        <source>The short-reach machine gains five points from one pass to four. The cause is its light cone.</source>
        <translation>短程机器从一轮到四轮提高五个百分点，原因在于其光锥。</translation>
    </message>
    <message>
        <source>Does the same machine cope with filled shapes, where shirts, coats and pullovers differ only in detail? Look under Errors for the classes that it confuses, and whether later passes mend any of them.</source>
        <translation>同一台机器能否应对实心形状？其中衬衫、外套和套头衫只有细节差异。请在“错误”中查看它混淆了哪些类别，以及后续轮次能否纠正其中一些。</translation>
    </message>
    <message>
        <source>It names at least 85% of the 10,000 test images.</source>
        <translation>10,000 张测试图像的识别率至少为 85%。</translation>
    </message>
    <message>
        <source>Control: coarse copies</source>
        <translation>对照：粗粒度副本</translation>
    </message>
    <message>
        <source>Four volumes in a row, whose masks have a quarter as many cells: about the parameters of Full view, and the operations of its first four passes.</source>
        <translation>四个光学体串联，掩模单元数为原来的四分之一：参数量与“全视野”相当，运算量等于其前四轮。</translation>
    </message>
    <message>
        <source>Control: feed-forward</source>
        <translation>对照：前馈</translation>
    </message>
    <message>
        <source>Four volumes in a row, each with its own weights: the operations of four passes, and four times the parameters.</source>
        <translation>四个光学体串联，各有独立权重：运算量等于四轮，参数量为四倍。</translation>
    </message>
    <message>
        <source>Full view</source>
        <translation>全视野</translation>
    </message>
    <message>
        <source>This is the machine under test. Its detectors see the whole frame in one pass, so a gain from further passes is not just light arriving. It trains on five families of corruption, and is tested under 40% occlusion.</source>
        <translation>这是受检验的机器。其探测器一轮即可看到整帧，因此增加轮数带来的提升不只是光陆续到达。它在五类退化上训练，在 40% 遮挡下测试。</translation>
    </message>
    <message>
        <source>Every detector sees every pixel in one pass.</source>
        <translation>每个探测器在一轮内都能看到每个像素。</translation>
    </message>
    <message>
        <source>Eight passes beat the first by two points.</source>
        <translation>八轮比第一轮高两个百分点。</translation>
    </message>
    <message>
        <source>Control: inject once</source>
        <translation>对照：单次注入</translation>
    </message>
    <message>
        <source>The question enters at the first pass only, so later passes get no new light from it and must work on the state.</source>
        <translation>问题只在第一轮注入，因此后续轮次得不到新的输入光，只能处理已有状态。</translation>
    </message>
    <message>
        <source>Kerr phase</source>
        <translation>克尔相位</translation>
    </message>
    <message>
        <source>Here intensity shifts the phase and absorbs nothing, so no saturation holds the light in check. Does the machine still learn, and does its state settle? Watch the state&apos;s norm beyond the trained T.</source>
        <translation>这里光强只改变相位而不产生吸收，因此没有饱和来约束光强。机器还能学习吗？状态会稳定下来吗？请观察超过训练 T 之后的状态范数。</translation>
    </message>
    <message>
        <source>It reads at least 97% of the 10,000 test digits.</source>
        <translation>10,000 个测试数字的识别率至少为 97%。</translation>
    </message>
    <message>
        <source>Control: light cone</source>
        <translation>对照：光锥</translation>
    </message>
    <message>
        <source>Light moves only four pixels in a pass, so the detectors must wait for it. Accuracy should rise with T because of the light cone alone. This proves that the measurement can see a gain, and is no evidence for the conjecture.</source>
        <translation>光每轮只传播四个像素，探测器必须等它到达。仅凭光锥效应，准确率就应随 T 上升。这证明测量能够检出提升，但不构成支持猜想的证据。</translation>
    </message>
    <message>
        <source>Four passes beat one by five points, because more of the frame is inside the detectors&apos; light cone.</source>
        <translation>四轮比一轮高五个百分点，因为帧中有更多部分进入了探测器的光锥。</translation>
    </message>
    <message>
        <source>A detector sees under a quarter of the frame in one pass.</source>
        <translation>一个探测器在一轮内看到的范围不足整帧的四分之一。</translation>
    </message>
    <message>
        <source>Control: linear</source>
        <translation>对照：线性</translation>
    </message>
    <message>
        <source>With the material&apos;s response switched off, the only nonlinearity left is the detectors&apos; own |S|². How much of the accuracy of Clean MNIST survives?</source>
        <translation>关闭材料响应后，唯一剩下的非线性是探测器自身的 |S|²。“干净 MNIST”的准确率还能保留多少？</translation>
    </message>
    <message>
        <source>It stays under the 97.5% that the nonlinear machine is asked for.</source>
        <translation>准确率低于对非线性机器所要求的 97.5%。</translation>
    </message>
    <message>
        <source>Ladder: noise</source>
        <translation>阶梯：噪声</translation>
    </message>
    <message>
        <source>Trained on Gaussian noise of every strength up to 0.9, and tested at 0.9. Does each pass repair the state a little more? Look under Fates for its distance from the clean digit&apos;s, and under Difficulty for weaker noise.</source>
        <translation>在强度不超过 0.9 的各种高斯噪声上训练，在 0.9 下测试。每一轮是否都把状态多修复一点？在“终态”中查看它与干净数字状态的距离，在“难度”中查看较弱噪声下的表现。</translation>
    </message>
    <message>
        <source>Eight passes bring the state nearer to the clean digit&apos;s than one does.</source>
        <translation>八轮比一轮使状态更接近干净数字的状态。</translation>
    </message>
    <message>
        <source>Ladder: occlusion</source>
        <translation>阶梯：遮挡</translation>
    </message>
    <message>
        <source>Trained with up to 55% of the frame hidden, and tested at 55%. Do further passes count for more as less is left to see? Difficulty shows the gain in points and as a ratio of errors, which has no ceiling.</source>
        <translation>训练时至多遮挡帧的 55%，测试时遮挡 55%。可见部分越少，增加轮数是否越有用？“难度”以百分点和错误比两种方式显示提升，后者不受天花板效应限制。</translation>
    </message>
    <message>
        <source>Eight passes leave at most nine tenths of the first pass&apos;s errors.</source>
        <translation>八轮后的错误至多为第一轮的十分之九。</translation>
    </message>
    <message>
        <source>Control: one pass</source>
        <translation>对照：单轮</translation>
    </message>
    <message>
        <source>The Full view machine, trained for one pass alone. It is a stronger baseline than the recurrent machine&apos;s own first pass, which has other work to do.</source>
        <translation>只按单轮训练的“全视野”机器。循环机器自身的第一轮还要兼顾其他工作，因此这是一个更强的基线。</translation>
    </message>
    <message>
        <source>Your own images</source>
        <translation>您自己的图像</translation>
    </message>
    <message>
        <source>Drop an IDX file on the window, or a folder with a subfolder of pictures for each of up to ten classes; until then it reads drawn digits. Does the machine tell them apart, and would it survive the phase errors of a real build?</source>
        <translation>将 IDX 文件或图片文件夹（每个类别一个子文件夹，至多十类）拖入窗口；在此之前识别的是合成数字。机器能否区分这些类别？能否经受实际制造中的相位误差？</translation>
    </message>
    <message>
        <source>It is at least ten points more accurate than always answering the commonest class.</source>
        <translation>准确率比总是回答最常见类别至少高十个百分点。</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Can one fixed optical volume learn to read digits when its output is fed back in, pass after pass? It trains in seconds on built-in drawn digits. Watch the light gather on one detector as you scrub, then draw a digit of your own.</source>
        <translation>将输出一轮又一轮地反馈回去，一个固定的光学体能否学会识别数字？它在内置的合成数字上几秒即可训练完成。拖动时间轴，观察光汇聚到某个探测器上，然后自己写一个数字试试。</translation>
    </message>
    <message>
        <source>It reads at least 95% of the drawn test digits.</source>
        <translation>合成测试数字的识别率至少为 95%。</translation>
    </message>
    <message>
        <source>Passes 3 to 8 add at least one point to the accuracy after two.</source>
        <translation>第 3 至 8 轮使准确率比两轮时至少提高一个百分点。</translation>
    </message>
    <message>
        <source>Control: one channel</source>
        <translation>对照：单通道</translation>
    </message>
    <message>
        <source>The strictest reading of the idea: the whole state is one complex frame, with no wavelengths or polarisations side by side. With so little room, do further passes count for more?</source>
        <translation>对该设想最严格的解读：整个状态只是一个复数帧，没有并行的波长或偏振。空间如此有限时，增加轮数是否更有用？</translation>
    </message>
    <message>
        <source>It reads at least 95% of the 10,000 test digits.</source>
        <translation>10,000 个测试数字的识别率至少为 95%。</translation>
    </message>
    <message>
        <source>Ladder: unseen</source>
        <translation>阶梯：未见类型</translation>
    </message>
    <message>
        <source>Trained on five families of corruption, and tested on a sixth, missing rows, that it has never met. Has it learned to correct errors, or only the patterns that it was shown? For another family, change both Corruption and Held out.</source>
        <translation>在五类退化上训练，在从未见过的第六类（缺失行）上测试。它学会的是纠错，还是仅仅是见过的模式？如需换一类，请同时更改“图像退化”和“留出类型”。</translation>
    </message>
    <message>
        <source>Control: wide state</source>
        <translation>对照：宽状态</translation>
    </message>
    <message>
        <source>One pass through twice the channels of Full view. If this does as well, recurrence buys only what a larger state would.</source>
        <translation>通道数为“全视野”的两倍，只进行一轮。如果效果相当，那么循环带来的好处不过等同于更大的状态。</translation>
    </message>
    <message>
        <source>Three scores leak towards noisy evidence, and nothing is trained. Drag the thresholds together and the choice chatters; drag them apart and it is calm, but late. Is any stay ever shorter than Δη/L_h?</source>
        <translation>三个得分以泄漏方式趋向含噪证据，不作任何训练。将两个阈值拖近，选择会抖动；拖远则平稳，但有滞后。是否会有驻留短于 Δη/L_h？</translation>
    </message>
    <message>
        <source>Δη/L_h is at least five steps.</source>
        <translation>Δη/L_h 至少为五步。</translation>
    </message>
    <message>
        <source>No stay is shorter than Δη/L_h, or than the leak allows.</source>
        <translation>没有任何驻留短于 Δη/L_h，或短于泄漏所允许的时长。</translation>
    </message>
    <message>
        <source>Under a triangle wave that turns at the thresholds, every stay is Δη/L_h within one step.</source>
        <translation>在于阈值处转向的三角波下，每次驻留都等于 Δη/L_h，误差不超过一步。</translation>
    </message>
    <message>
        <source>The scores&apos; gain is within 1% of a/|1 − (1 − a)e^(−iω)|, for the leak a.</source>
        <translation>泄漏率为 a 时，得分的增益与 a/|1 − (1 − a)e^(−iω)| 相差不超过 1%。</translation>
    </message>
    <message>
        <source>With Δη a tenth under the scores&apos; excursion, 20 periods of a sine cause about 40 switches.</source>
        <translation>Δη 比得分摆幅小十分之一时，20 个正弦周期引起约 40 次切换。</translation>
    </message>
    <message>
        <source>With Δη a tenth over it, they cause none.</source>
        <translation>Δη 比摆幅大十分之一时，则不引起切换。</translation>
    </message>
    <message>
        <source>Experts compete to forecast a series, and the latch picks one at each step. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Do the experts find its regimes?</source>
        <translation>各专家竞争预测序列，锁存器每步选出一个。将 CSV、TSV 或 HDF5 文件拖入窗口即可使用自己的数据；在此之前使用合成序列。专家能否发现其中的机制？</translation>
    </message>
    <message>
        <source>Study: four regimes</source>
        <translation>研究：四种机制</translation>
    </message>
    <message>
        <source>With as many parameters, does the latch predict better than soft routing, than hard routing without hysteresis, and than a GRU? And what does it do to the switches? The free soft router has neither competition nor ridge.</source>
        <translation>参数量相同时，锁存器的预测是否优于软路由、无迟滞的硬路由和 GRU？它对切换次数有何影响？自由软路由器既无竞争也无岭正则。</translation>
    </message>
    <message>
        <source>Its error is below soft routing&apos;s, over the whole interval.</source>
        <translation>误差低于软路由，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Its error is below that of hard routing without hysteresis, over the whole interval.</source>
        <translation>误差低于无迟滞的硬路由，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>It switches at most a quarter as often as hard routing.</source>
        <translation>切换次数至多为硬路由的四分之一。</translation>
    </message>
    <message>
        <source>It is right about the regime more often than hard routing, over the whole interval.</source>
        <translation>机制判断的正确率高于硬路由，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Four regimes</source>
        <translation>四种机制</translation>
    </message>
    <message>
        <source>A noisy rotation switches among four hidden rates. With no labels, can each expert find one, and does the latch stop the chatter? Run, then drag the thresholds: a wider band switches less, and later.</source>
        <translation>含噪旋转在四种隐藏转速之间切换。没有标签时，每个专家能否各找到一种？锁存器能否消除抖动？运行后拖动阈值：迟滞带越宽，切换越少，也越晚。</translation>
    </message>
    <message>
        <source>The active expert is that of the true regime in at least 82% of the steps.</source>
        <translation>在至少 82% 的步中，激活专家与真实机制相对应。</translation>
    </message>
    <message>
        <source>Its squared error is at most 0.13, where the noise alone gives 0.09.</source>
        <translation>平方误差至多为 0.13，其中仅噪声就贡献 0.09。</translation>
    </message>
    <message>
        <source>It switches at least four times less than the same scores would without the latch.</source>
        <translation>切换次数至多为同样得分在无锁存器时的四分之一。</translation>
    </message>
    <message>
        <source>Original formulation</source>
        <translation>原始方案</translation>
    </message>
    <message>
        <source>The router as it was first proposed: the scores see only the context and the state, and the experts do not compete. It is given the task and the predictions of &quot;Four regimes&quot;. Does it find the regimes by itself?</source>
        <translation>最初提出的路由器：得分只取决于上下文和状态，专家之间不竞争。任务和预言与“四种机制”相同。它能自行发现各机制吗？</translation>
    </message>
    <message>
        <source>Study: sweep of Δη and τ_h/τ_x</source>
        <translation>研究：扫描 Δη 与 τ_h/τ_x</translation>
    </message>
    <message>
        <source>A router is trained at each width of the band about 0.3 and each timescale of the scores, with τ_x = 1. Do the switches fall sharply as the band widens, and what does that cost in error?</source>
        <translation>取 τ_x = 1，对以 0.3 为中心的每种迟滞带宽度和每种得分时间尺度各训练一个路由器。迟滞带加宽时切换次数是否骤减？误差上的代价有多大？</translation>
    </message>
    <message>
        <source>At τ_h/τ_x = 2, a band of 0.2 has at most half the switches of a band of 0.02.</source>
        <translation>τ_h/τ_x = 2 时，带宽 0.2 的切换次数至多为带宽 0.02 的一半。</translation>
    </message>
    <message>
        <source>And its error is no higher.</source>
        <translation>而且误差不会更高。</translation>
    </message>
    <message>
        <source>Where the bounds are longest, no stay in any seed is shorter than they are.</source>
        <translation>在下界最长之处，任何种子中都没有短于下界的驻留。</translation>
    </message>
    <message>
        <source>Study: transformer</source>
        <translation>研究：Transformer</translation>
    </message>
    <message>
        <source>A small causal transformer encodes the four-regime signal, and four heads predict from it. With the same encoder and heads, does routing with hysteresis predict better than soft routing?</source>
        <translation>一个小型因果 Transformer 对四机制信号编码，四个预测头据此预测。编码器和预测头相同时，带迟滞的路由是否比软路由预测得更好？</translation>
    </message>
    <message>
        <source>In no seed does one head do all the work.</source>
        <translation>任何种子中都不会由一个预测头包揽全部工作。</translation>
    </message>
    <message>
        <source>The active head is that of the true regime in at least 82% of the steps.</source>
        <translation>在至少 82% 的步中，激活的预测头与真实机制相对应。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>An untrained layer reads a wave under a clock that you draw. Where g(t) is flat the state should freeze, where it jumps the state should leap, and a reset should start it afresh. Drag the points, or pick a tool and click.</source>
        <translation>未训练的层在您绘制的时钟下读入波形。g(t) 平坦处状态应冻结，跳变处状态应跃变，重置则应使其重新开始。可拖动各点，或选择工具后单击。</translation>
    </message>
    <message>
        <source>Under f = −λz one step multiplies z by 1/(1 + λδ), from δ = 0.01 to 1000.</source>
        <translation>在 f = −λz 下，从 δ = 0.01 到 1000，每步都将 z 乘以 1/(1 + λδ)。</translation>
    </message>
    <message>
        <source>δ = 0 leaves every unit as it was, bit for bit.</source>
        <translation>δ = 0 时每个单元逐位保持不变。</translation>
    </message>
    <message>
        <source>Five implicit steps of δ = 1000 leave less of z than there was.</source>
        <translation>经过五个 δ = 1000 的隐式步，z 比原来更小。</translation>
    </message>
    <message>
        <source>Five explicit ones multiply it by over 10¹⁴.</source>
        <translation>五个显式步则使其放大 10¹⁴ 倍以上。</translation>
    </message>
    <message>
        <source>Study: dormancy</source>
        <translation>研究：休眠</translation>
    </message>
    <message>
        <source>The same twenty events lie among more and more inactive intervals. From what share on does the layer train faster than Euler with one step in each interval, or with steps that ignore the intervals? Run it on an idle machine.</source>
        <translation>同样的二十个事件分布在越来越多的空闲区间中。空闲比例达到多少时，该层的训练快于每区间一步的欧拉法，或步长不受区间限制的欧拉法？请在空闲的计算机上运行。</translation>
    </message>
    <message>
        <source>With 80% inactive it trains faster than Euler, over the whole interval.</source>
        <translation>80% 空闲时训练快于欧拉法，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>With 5% inactive there is nothing to skip, and it is slower.</source>
        <translation>5% 空闲时没有可跳过的部分，因而更慢。</translation>
    </message>
    <message>
        <source>From 180 to 1,980 inactive intervals, its time grows by under 10%.</source>
        <translation>空闲区间从 180 个增至 1,980 个时，耗时增长不到 10%。</translation>
    </message>
    <message>
        <source>At 99% it also trains faster than an Euler whose steps ignore the intervals, over the whole interval.</source>
        <translation>99% 空闲时，训练也快于步长不受区间限制的欧拉法，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>At 99% its accuracy is not below Euler&apos;s by more than a point, over the whole interval.</source>
        <translation>99% 空闲时，准确率比欧拉法低不超过一个百分点，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Event-coded MNIST</source>
        <translation>事件编码 MNIST</translation>
    </message>
    <message>
        <source>Each digit is thresholded, and becomes one event for each change from pixel to pixel: about 53 in place of 784 steps. The layer flows through each run and jumps at its end. How much of MNIST can it read from that?</source>
        <translation>每个数字先二值化，相邻像素间的每次变化成为一个事件：约 53 个事件取代 784 步。该层在每个游程内连续演化，在游程末端跳变。它据此能识别多少 MNIST 数字？</translation>
    </message>
    <message>
        <source>At least 98.1% are right after ten epochs.</source>
        <translation>十个训练周期后正确率至少为 98.1%。</translation>
    </message>
    <message>
        <source>Every solve converges.</source>
        <translation>所有求解均收敛。</translation>
    </message>
    <message>
        <source>Event stream</source>
        <translation>事件流</translation>
    </message>
    <message>
        <source>Twenty events fall in 100 intervals, and the clock stands still in the other 80. Which came first, A or B, and which after the longer wait? Run, then raise the inactive share and see on the Cost tab who pays for it.</source>
        <translation>二十个事件落在 100 个区间中，其余 80 个区间里时钟静止。A 和 B 谁先出现，谁之前的等待更长？运行后调高空闲比例，在“开销”选项卡中看看谁为此付出代价。</translation>
    </message>
    <message>
        <source>At least 95% are right, where counting gives 25% and the order alone 50%.</source>
        <translation>正确率至少为 95%，而仅靠计数为 25%，仅靠顺序为 50%。</translation>
    </message>
    <message>
        <source>It takes one flow and one jump for each event, and nothing else.</source>
        <translation>每个事件只需一次流和一次跳变，别无其他。</translation>
    </message>
    <message>
        <source>Study: event stream</source>
        <translation>研究：事件流</translation>
    </message>
    <message>
        <source>Is the layer as accurate as Euler with eight steps in every interval, for a twentieth of the transitions and a sixth of the time? Each baseline runs at the layer&apos;s width and at its operations, and Euler also on larger steps.</source>
        <translation>该层能否只用二十分之一的转移次数和六分之一的时间，达到每区间八步的欧拉法的准确率？每个基线分别按与该层相同的宽度和相同的运算量运行，欧拉法还会使用更大的步长。</translation>
    </message>
    <message>
        <source>Its accuracy is not below Euler&apos;s by more than half a point, over the whole interval.</source>
        <translation>准确率比欧拉法低不超过半个百分点，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>It takes at most a twentieth of Euler&apos;s transitions.</source>
        <translation>转移次数至多为欧拉法的二十分之一。</translation>
    </message>
    <message>
        <source>It trains in at most a sixth of Euler&apos;s time.</source>
        <translation>训练时间至多为欧拉法的六分之一。</translation>
    </message>
    <message>
        <source>It trains faster than Euler with steps of half the mean wait, over the whole interval.</source>
        <translation>训练快于步长为平均等待时间一半的欧拉法，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>It is more accurate than smoothed event windows, over the whole interval.</source>
        <translation>准确率高于平滑事件窗，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>It is more accurate than its own jump map alone, over the whole interval.</source>
        <translation>准确率高于仅用其跳变映射，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Without the wait as an input, the layer gets at most 55% right.</source>
        <translation>不将等待时间作为输入时，该层的正确率至多为 55%。</translation>
    </message>
    <message>
        <source>Each row is an event, and the waits between rows are the clock, so gaps need no filling. Drop a CSV, TSV or HDF5 file on the window to use your own; until then it is a drawn series. Does it beat repeating the latest value?</source>
        <translation>每行是一个事件，行间的等待时间即时钟，因此缺口无需填补。将 CSV、TSV 或 HDF5 文件拖入窗口即可使用自己的数据；在此之前使用合成序列。它能否胜过重复最新值？</translation>
    </message>
    <message>
        <source>Gradient check</source>
        <translation>梯度检查</translation>
    </message>
    <message>
        <source>The adjoint keeps one state for each transition, and none of the solver&apos;s iterates. Through three layers, flats, jumps and a reset, is its gradient exact? The original formulation&apos;s adjoint stands beside it.</source>
        <translation>伴随法每次转移只保存一个状态，不保存求解器的任何迭代值。经过三个层以及平段、跳变和一次重置后，其梯度是否精确？原始方案的伴随法也一并列出。</translation>
    </message>
    <message>
        <source>In double precision it is within 10⁻⁶ of central differences.</source>
        <translation>在双精度下，与中心差分相差不超过 10⁻⁶。</translation>
    </message>
    <message>
        <source>And of autograd through every iterate.</source>
        <translation>与穿过每次迭代的自动微分相比也是如此。</translation>
    </message>
    <message>
        <source>The fused floats that training uses are within 10⁻⁴ of it.</source>
        <translation>训练所用的融合浮点运算与它相差不超过 10⁻⁴。</translation>
    </message>
    <message>
        <source>With its indices as first written, the adjoint is off by more than 10%.</source>
        <translation>若按最初写法的下标，伴随法的偏差超过 10%。</translation>
    </message>
    <message>
        <source>Study: MNIST</source>
        <translation>研究：MNIST</translation>
    </message>
    <message>
        <source>On event-coded, sequential and permuted MNIST, after a short training at width 32: is the layer as accurate as Euler with a step for every pixel, and does its flow add anything to a GRU on the same events?</source>
        <translation>在事件编码、序列化和置换 MNIST 上，以宽度 32 短时训练后：该层是否与每像素一步的欧拉法同样准确？相比处理同样事件的 GRU，它的流是否带来额外收益？</translation>
    </message>
    <message>
        <source>On event-coded MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>在事件编码 MNIST 上比欧拉法低不超过一个百分点，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>On sequential MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>在序列化 MNIST 上比欧拉法低不超过一个百分点，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>On permuted MNIST it is not below Euler by more than a point, over the whole interval.</source>
        <translation>在置换 MNIST 上比欧拉法低不超过一个百分点，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>On event-coded MNIST it beats a GRU of equal operations, over the whole interval.</source>
        <translation>在事件编码 MNIST 上优于运算量相同的 GRU，且在整个置信区间内成立。</translation>
    </message>
    <message>
        <source>Permuted MNIST</source>
        <translation>置换 MNIST</translation>
    </message>
    <message>
        <source>The pixels come in one fixed random order, and the clock jumps at each lit one. To know where a pixel lies, the layer must add up all its waits. Does skipping the black pixels still pay?</source>
        <translation>像素按某一固定的随机顺序输入，时钟在每个亮像素处跳变。要知道像素的位置，该层必须累加所有等待时间。跳过黑色像素还划算吗？</translation>
    </message>
    <message>
        <source>At least 85% are right after three epochs.</source>
        <translation>三个训练周期后正确率至少为 85%。</translation>
    </message>
    <message>
        <source>The pixels come one by one. The clock stands still on the black ones, about four in five, and jumps at each lit one. Nothing is lost, since the layer is told how long it waited.</source>
        <translation>像素逐个输入。时钟在黑色像素（约占五分之四）处静止，在每个亮像素处跳变。由于该层知道等待了多久，信息不会丢失。</translation>
    </message>
    <message>
        <source>At least 97% are right after three epochs.</source>
        <translation>三个训练周期后正确率至少为 97%。</translation>
    </message>
    <message>
        <source>A replay changes nothing but where the files are. To change %1, use reclab fork.</source>
        <translation>重放只能更改文件的位置。要更改 %1，请使用 reclab fork。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重放</translation>
    </message>
    <message>
        <source>A figure&apos;s file names its own views and settings. Give --out, and at most --set page.KEY=VALUE.</source>
        <translation>图的文件自带视图和设置。请给出 --out，至多再加 --set page.KEY=VALUE。</translation>
    </message>
    <message>
        <source>Limits are two numbers, the lower first, as in 0, 2.5. &quot;%1&quot; is not.</source>
        <translation>范围是两个数，较小的在前，例如 0, 2.5。“%1”不符合。</translation>
    </message>
    <message>
        <source>In place of the view&apos;s own. Write S_{t+1} for a subscript and x^{2} for a superscript, or a dash for nothing at all.</source>
        <translation>替换视图自带的文字。下标写作 S_{t+1}，上标写作 x^{2}，只写一个短横线则留空。</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1 轴标签</translation>
    </message>
    <message>
        <source>%1 limits</source>
        <translation>%1 轴范围</translation>
    </message>
    <message>
        <source>The two ends of the axis, as in 0, 2.5.</source>
        <translation>坐标轴的两端，例如 0, 2.5。</translation>
    </message>
    <message>
        <source>%1 scale</source>
        <translation>%1 轴刻度</translation>
    </message>
    <message>
        <source>With auto, the view decides.</source>
        <translation>选 auto 时由视图决定。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>At 0, as much as the panels need.</source>
        <translation>为 0 时按子图所需。</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Of the labels. Lines and points grow with it.</source>
        <translation>标签的字号。线和点随之放大。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Of a PNG file. A GIF has at most 144.</source>
        <translation>用于 PNG 文件。GIF 至多为 144。</translation>
    </message>
    <message>
        <source>Letter the panels</source>
        <translation>子图编号</translation>
    </message>
    <message>
        <source>(a), (b), (c), where there are several.</source>
        <translation>有多个子图时标上 (a)、(b)、(c)。</translation>
    </message>
    <message>
        <source>Name the source</source>
        <translation>注明来源</translation>
    </message>
    <message>
        <source>Whether a line at the foot names the data and the run.</source>
        <translation>是否在页脚注明数据和运行。</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>使用我的语言</translation>
    </message>
    <message>
        <source>Whether its words are in the window&apos;s language, and not in English.</source>
        <translation>图中文字是否使用窗口的语言而非英语。</translation>
    </message>
    <message>
        <source>%1 must be above 0 on a logarithmic axis.</source>
        <translation>在对数轴上，%1 必须大于 0。</translation>
    </message>
    <message>
        <source>At 0, as much as the panels need. One column of a journal is about 85, and two are 180.</source>
        <translation>为 0 时按子图所需。期刊单栏约为 85，双栏为 180。</translation>
    </message>
    <message>
        <source>Panels in a row</source>
        <translation>每行子图数</translation>
    </message>
    <message>
        <source>At 0, as many as the view has and the width allows.</source>
        <translation>为 0 时由视图和宽度决定。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>So many times along the sequence make a contact sheet, or the frames of a GIF. At 0 a page has the one on show, and a GIF up to 64.</source>
        <translation>沿序列取这么多时刻，组成缩略图页或 GIF 的各帧。为 0 时页面只含当前帧，GIF 至多 64 帧。</translation>
    </message>
    <message>
        <source>Only panel</source>
        <translation>仅保留子图</translation>
    </message>
    <message>
        <source>Which of the view&apos;s panels to keep, counted from 1. At 0 it is all of them.</source>
        <translation>保留视图的第几个子图，从 1 数起。为 0 时全部保留。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The chosen view</source>
        <translation>所选视图</translation>
    </message>
    <message>
        <source>The view has no panel %1. It has %2.</source>
        <translation>该视图没有子图 %1，共有 %2 个。</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 个运行</translation>
    </message>
    <message>
        <source>The figure has no panel yet.</source>
        <translation>图中还没有子图。</translation>
    </message>
    <message>
        <source>This figure is the same at every step, so it has no frames. Choose a view that the scrubber changes.</source>
        <translation>此图在每一步都相同，因此没有帧。请选择随时间滑块变化的视图。</translation>
    </message>
    <message>
        <source>%1, in %2 frames</source>
        <translation>%1，共 %2 帧</translation>
    </message>
    <message>
        <source>Several views</source>
        <translation>多个视图</translation>
    </message>
    <message>
        <source>t = %1 · %2</source>
        <translation>t = %1 · %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 必须是整数。</translation>
    </message>
    <message>
        <source>%1 must be a list of numbers.</source>
        <translation>%1 必须是数字列表。</translation>
    </message>
    <message>
        <source>%1 must be a list of texts in quotes.</source>
        <translation>%1 必须是带引号的文本列表。</translation>
    </message>
    <message>
        <source>A panel needs a view, and either runs or a study.</source>
        <translation>子图需要一个视图，以及运行或研究二者之一。</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1 不能为负。</translation>
    </message>
    <message>
        <source>a figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 panels, each under a line [[panels]].</source>
        <translation>%1 必须有 1 到 %2 个子图，每个写在一行 [[panels]] 之下。</translation>
    </message>
    <message>
        <source>Panel %1 of %2: %3</source>
        <translation>%2 的子图 %1：%3</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>live edits</source>
        <translation>实时修改</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The view that is overlaid</source>
        <translation>叠加显示的视图</translation>
    </message>
    <message>
        <source>The view that is shown side by side</source>
        <translation>并排显示的视图</translation>
    </message>
    <message>
        <source>What differs between the runs</source>
        <translation>各运行之间的差异</translation>
    </message>
    <message>
        <source>Open a run, a preset, a study or a figure</source>
        <translation>打开运行、预设、研究或图</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>As wide as it needs</source>
        <translation>按所需宽度</translation>
    </message>
    <message>
        <source>One column, 85 mm</source>
        <translation>单栏，85 毫米</translation>
    </message>
    <message>
        <source>Two columns, 180 mm</source>
        <translation>双栏，180 毫米</translation>
    </message>
    <message>
        <source>Another width</source>
        <translation>其他宽度</translation>
    </message>
    <message>
        <source>The figure&apos;s views</source>
        <translation>图中的视图</translation>
    </message>
    <message>
        <source>Add a view of this run</source>
        <translation>添加此运行的视图</translation>
    </message>
    <message>
        <source>For another run&apos;s, right-click it in the window and choose Add to the figure.</source>
        <translation>要添加其他运行的视图，请在窗口中右键单击它并选择“添加到图中”。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save its recipe…</source>
        <translation>保存绘图配方…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A small TOML file, from which reclab export or this window draws the figure again.</source>
        <translation>一个小的 TOML 文件，reclab export 或本窗口可据此重新绘图。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 毫米</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>Save the figure&apos;s recipe</source>
        <translation>保存绘图配方</translation>
    </message>
    <message>
        <source>Figure (*.toml)</source>
        <translation>图 (*.toml)</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>添加到图中</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>我的预设</translation>
    </message>
    <message>
        <source>%1 · fork %2</source>
        <translation>%1 · 分支 %2</translation>
    </message>
    <message>
        <source>← and → scrub, Space plays, the wheel zooms a plot, and a right click exports it. F1 opens the manual.</source>
        <translation>← 和 → 逐帧移动，空格键播放，滚轮缩放图表，右键导出。F1 打开手册。</translation>
    </message>
    <message>
        <source>Run %1 goes on from step %2 of run %3. Ctrl+K compares them.</source>
        <translation>运行 %1 从运行 %3 的第 %2 步继续。按 Ctrl+K 比较。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Manual for this workbench</source>
        <translation>本工作台的手册(&amp;M)</translation>
    </message>
    <message>
        <source>A short &amp;tour</source>
        <translation>快速导览(&amp;T)</translation>
    </message>
    <message>
        <source>The window and its &amp;keys</source>
        <translation>窗口与按键(&amp;K)</translation>
    </message>
    <message>
        <source>%1

%2</source>
        <translation>%1

%2</translation>
    </message>
    <message>
        <source>The German and Chinese words are machine-translated.</source>
        <translation>德语和中文文字均为机器翻译。</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Browse and compare runs…</source>
        <translation>浏览并比较运行(&amp;B)…</translation>
    </message>
    <message>
        <source>Save these settings as a &amp;preset…</source>
        <translation>将这些设置保存为预设(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Copy the &amp;command line</source>
        <translation>复制命令行(&amp;C)</translation>
    </message>
    <message>
        <source>Copied, with these settings from the first step on; reclab replay repeats the live edits: %1</source>
        <translation>已复制，这些设置从第一步起生效；reclab replay 可重现实时修改：%1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>Go to the p&amp;resets</source>
        <translation>转到预设(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the &amp;figures</source>
        <translation>转到图(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;parameters</source>
        <translation>转到参数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Earlier checkpoint</source>
        <translation>上一个检查点(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later checkpoint</source>
        <translation>下一个检查点(&amp;L)</translation>
    </message>
    <message>
        <source>Fork &amp;without the later edits</source>
        <translation>分支但不含之后的修改(&amp;W)</translation>
    </message>
    <message>
        <source>Compare the &amp;open runs</source>
        <translation>比较打开的运行(&amp;O)</translation>
    </message>
    <message>
        <source>Save these settings as a preset</source>
        <translation>将这些设置保存为预设</translation>
    </message>
    <message>
        <source>Preset (*.toml)</source>
        <translation>预设 (*.toml)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Filter by any word</source>
        <translation>按任意词筛选</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare the selected</source>
        <translation>比较所选</translation>
    </message>
    <message>
        <source>Double-click a name or a note to write it. Ctrl-click selects several runs.</source>
        <translation>双击名称或备注即可编辑。按住 Ctrl 单击可选择多个运行。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1，已打开</translation>
    </message>
    <message>
        <source>%1, from %2 at step %3</source>
        <translation>%1，源自 %2 的第 %3 步</translation>
    </message>
    <message>
        <source>Select from 2 to %1 runs, with Ctrl or Shift.</source>
        <translation>请用 Ctrl 或 Shift 选择 2 到 %1 个运行。</translation>
    </message>
    <message>
        <source>Rewound: change a setting, then Fork.</source>
        <translation>已回退：更改设置后点击“分支”。</translation>
    </message>
    <message>
        <source>Predictions, as tested at the end (on %1, %2)</source>
        <translation>预言，以结束时的测试为准（%1，%2）</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Train on from the step on show, with the settings on show, as a new run beside this one (F4)</source>
        <translation>从当前显示的步骤起，按当前设置作为新的运行继续训练 (F4)</translation>
    </message>
    <message>
        <source>Shows the model as it was at an earlier step (Ctrl+← and Ctrl+→)</source>
        <translation>显示模型在较早某一步时的状态（Ctrl+← 和 Ctrl+→）</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Moves along the passes or the sequence (← and →, and Space plays)</source>
        <translation>沿循环或序列移动（← 和 →，空格键播放）</translation>
    </message>
    <message>
        <source>now: step %1</source>
        <translation>当前：第 %1 步</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Run a fork</source>
        <translation>运行分支</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>While this is down, a click in the portrait kicks the pair there, at the step on show</source>
        <translation>按下时，在相图中单击会在当前步把振子对踢到该处</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>踢动</translation>
    </message>
    <message>
        <source>Paint on a channel to disturb this frame</source>
        <translation>在通道上涂画以扰动此帧</translation>
    </message>
    <message>
        <source>Paint on a channel above to disturb that frame</source>
        <translation>在上方的通道上涂画以扰动该帧</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光学元件</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>strength </source>
        <translation>强度 </translation>
    </message>
    <message>
        <source>The kick&apos;s size, against that of the state</source>
        <translation>踢动的大小，相对于状态的大小</translation>
    </message>
    <message>
        <source>Kick the state at the scrubber</source>
        <translation>在时间滑块处踢动状态</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>无法编码动画。</translation>
    </message>
    <message>
        <source>The picture would have %1 by %2 dots. Lower page.dpi, or its size.</source>
        <translation>图片将有 %1 × %2 个像素。请降低 page.dpi 或缩小尺寸。</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .pdf, .svg, .png, .gif, .csv or .json.</source>
        <translation>无法导出到 %1：文件名必须以 .pdf、.svg、.png、.gif、.csv 或 .json 结尾。</translation>
    </message>
    <message>
        <source>%1, %2
%3: %4</source>
        <translation>%1, %2
%3: %4</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset the axes</source>
        <translation>重置坐标轴</translation>
    </message>
    <message>
        <source>Logarithmic x axis</source>
        <translation>对数 x 轴</translation>
    </message>
    <message>
        <source>Logarithmic y axis</source>
        <translation>对数 y 轴</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy as data</source>
        <translation>复制为数据</translation>
    </message>
    <message>
        <source>The disturbed state diverged</source>
        <translation>受扰状态已发散</translation>
    </message>
    <message>
        <source>The poke has grown %1 times by the end</source>
        <translation>扰动到结束时增至 %1 倍</translation>
    </message>
    <message>
        <source>distance between the states</source>
        <translation>状态间的距离</translation>
    </message>
    <message>
        <source>undisturbed</source>
        <translation>未受扰</translation>
    </message>
    <message>
        <source>kicked</source>
        <translation>被踢动</translation>
    </message>
    <message>
        <source>A kicked path beside the undisturbed one</source>
        <translation>被踢动的轨迹与未受扰的轨迹</translation>
    </message>
    <message>
        <source>A random kick of %1% of the state, at step %2</source>
        <translation>第 %2 步的随机踢动，大小为状态的 %1%</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>right eigenvector</source>
        <translation>右特征向量</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>踢动</translation>
    </message>
    <message>
        <source>A kicked pair beside the undisturbed one</source>
        <translation>被踢动的振子对与未受扰的振子对</translation>
    </message>
    <message>
        <source>Kicked at step %1</source>
        <translation>在第 %1 步踢动</translation>
    </message>
    <message>
        <source>A painted frame beside the undisturbed one</source>
        <translation>涂画过的帧与未受扰的帧</translation>
    </message>
    <message>
        <source>Undisturbed</source>
        <translation>未受扰</translation>
    </message>
    <message>
        <source>Painted on at pass %1</source>
        <translation>在第 %1 轮涂画</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>无光</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>did not hold</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>The most earlier checkpoints that the run keeps, thinned with age, to rewind and fork from.</source>
        <translation>运行最多保留的较早检查点数，越旧越稀疏，用于回退和分支。</translation>
    </message>
    <message>
        <source>Their memory</source>
        <translation>检查点内存</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>The most that the earlier checkpoints take together, in memory and in the file, at 12 bytes for each weight.</source>
        <translation>较早的检查点在内存和文件中合计最多占用的空间，每个权重 12 字节。</translation>
    </message>
    <message>
        <source>The run has no checkpoint at step %1. It has them at %2.</source>
        <translation>该运行在第 %1 步没有检查点。现有检查点位于 %2。</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Left of the poke at the end: %1%</source>
        <translation>结束时剩余的扰动：%1%</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>nothing earlier</source>
        <translation>没有更早的</translation>
    </message>
    <message>
        <source>With a single pass, no answer can change.</source>
        <translation>只有一轮时，答案不会改变。</translation>
    </message>
    <message>
        <source>There are more names than runs.</source>
        <translation>名称比运行多。</translation>
    </message>
    <message>
        <source>Settings are being tried on only some of these runs, and a recipe cannot say that. Undo them first.</source>
        <translation>只有部分运行在试用设置，绘图配方无法记录这一点。请先撤销这些修改。</translation>
    </message>
    <message>
        <source>The panels do not fit on this page. Make it larger, or the font smaller.</source>
        <translation>此页面放不下这些子图。请加大页面或缩小字号。</translation>
    </message>
    <message>
        <source>Cannot load LibTorch: %1.</source>
        <translation>无法加载 LibTorch：%1。</translation>
    </message>
    <message>
        <source>This processor offers %1, and not %2.</source>
        <translation>此处理器支持 %1，但不支持 %2。</translation>
    </message>
    <message>
        <source>--slurm needs Slurm&apos;s %1, which is not on the PATH.</source>
        <translation>--slurm 需要 Slurm 的 %1，但 PATH 中没有它。</translation>
    </message>
    <message>
        <source>Slurm says: %1</source>
        <translation>Slurm 提示：%1</translation>
    </message>
    <message>
        <source>Slurm still has jobs for %1. Wait for them, or use: scancel %2</source>
        <translation>Slurm 中仍有 %1 的作业。请等待其结束，或使用：scancel %2</translation>
    </message>
    <message>
        <source>This task was stopped, or its tuning is not done. Submit the study again.</source>
        <translation>此任务已被停止，或其调参尚未完成。请重新提交该研究。</translation>
    </message>
    <message>
        <source>--task is for a study&apos;s folder.</source>
        <translation>--task 仅用于研究的文件夹。</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The run names %1, which is not read without your say.</source>
        <translation>该运行指向 %1，未经您同意不会读取。</translation>
    </message>
    <message>
        <source>These runs were cut short, and can go on from their last save:%1</source>
        <translation>以下运行被意外中断，可从上次保存处继续：%1</translation>
    </message>
    <message>
        <source>Another process is writing %1. Wait for it, or stop it.</source>
        <translation>另一个进程正在写入 %1。请等待或将其停止。</translation>
    </message>
    <message>
        <source>To allow it, add: --set &quot;%1=%2&quot;</source>
        <translation>若要允许，请添加：--set "%1=%2"</translation>
    </message>
    <message>
        <source>These settings would take about %1 GB of memory, and there is room for %2 GB. Lower %3.</source>
        <translation>这些设置约需 %1 GB 内存，而可用空间为 %2 GB。请降低 %3。</translation>
    </message>
    <message>
        <source>%1 has been damaged or altered since it was saved. If that was on purpose, delete its attribute &quot;%2&quot;.</source>
        <translation>%1 在保存后已损坏或被改动。若是有意为之，请删除其属性“%2”。</translation>
    </message>
    <message>
        <source>it is truncated, or its text is damaged.</source>
        <translation>文件已被截断，或其文本已损坏。</translation>
    </message>
    <message>
        <source>train.batch, or the model&apos;s size</source>
        <translation>train.batch 或模型的规模</translation>
    </message>
</context>
</TS>
