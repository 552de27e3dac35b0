<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Aiming</name>
    <message>
        <source>%1 is at rest. Give it a speed first.</source>
        <translation>%1 处于静止。请先给它一个速率。</translation>
    </message>
    <message>
        <source>Mend the overlaps first.</source>
        <translation>请先消除重叠。</translation>
    </message>
    <message>
        <source>The nearest that it can go is about %1°.</source>
        <translation>最接近的方向约为 %1°。</translation>
    </message>
    <message>
        <source>Another collision would come first: %1 with %2.</source>
        <translation>会先发生另一次碰撞：%1 与 %2。</translation>
    </message>
    <message>
        <source>The two do not fly freely up to the blow.</source>
        <translation>两球在碰撞之前并非自由飞行。</translation>
    </message>
    <message>
        <source>No aim sends %1 off at %2°.</source>
        <translation>无论怎样瞄准，都无法使 %1 沿 %2° 离开。</translation>
    </message>
    <message>
        <source>No parallel line leads %1 to it.</source>
        <translation>%1 沿任何平行线都碰不到它。</translation>
    </message>
    <message>
        <source>There is no room for %1 to start on that line.</source>
        <translation>%1 在那条线上没有起始的空间。</translation>
    </message>
</context>
<context>
    <name>AuditWording</name>
    <message>
        <source>Pair collisions: %L1</source>
        <translation>两球碰撞：%L1</translation>
    </message>
    <message>
        <source>Wall hits: %L1</source>
        <translation>撞壁：%L1</translation>
    </message>
    <message>
        <source>Noise: %1 m.</source>
        <translation>噪声：%1 m。</translation>
    </message>
    <message>
        <source>Gravity: %1 m/s².</source>
        <translation>重力加速度：%1 m/s²。</translation>
    </message>
    <message>
        <source>Drag: %1 of the speed per second.</source>
        <translation>阻力：每秒损失速率的 %1。</translation>
    </message>
    <message>
        <source>Sliding friction: %1 m/s².</source>
        <translation>滑动摩擦：%1 m/s²。</translation>
    </message>
    <message>
        <source>equal masses</source>
        <translation>质量相等</translation>
    </message>
    <message>
        <source>masses that go as the radius to the power %1</source>
        <translation>质量与半径的 %1 次方成正比</translation>
    </message>
    <message>
        <source>No masses were given, and %1 are assumed.</source>
        <translation>未给出质量，假定%1。</translation>
    </message>
    <message>
        <source>No masses were given, and %1 fit.</source>
        <translation>未给出质量，数据符合%1。</translation>
    </message>
    <message>
        <source>Closest classic rule: %1.</source>
        <translation>最接近的经典规则：%1。</translation>
    </message>
    <message>
        <source>Measured restitution: %1</source>
        <translation>测得的恢复系数：%1</translation>
    </message>
    <message>
        <source>Momentum before: %1 kg·m/s</source>
        <translation>碰前动量：%1 kg·m/s</translation>
    </message>
    <message>
        <source>Momentum after: %1 kg·m/s</source>
        <translation>碰后动量：%1 kg·m/s</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s</source>
        <translation>冲量：%1 N·s</translation>
    </message>
    <message>
        <source>Energy lost: %1 J</source>
        <translation>损失的能量：%1 J</translation>
    </message>
    <message>
        <source>%1, restitution %2.</source>
        <translation>%1，恢复系数 %2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Restitution %1</source>
        <translation>恢复系数 %1</translation>
    </message>
    <message>
        <source>Restitution of the bounces %1</source>
        <translation>各次反弹的恢复系数 %1</translation>
    </message>
    <message>
        <source>No collision was found.</source>
        <translation>未发现碰撞。</translation>
    </message>
    <message>
        <source>The restitution could not be measured. %1</source>
        <translation>无法测出恢复系数。%1</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测出</translation>
    </message>
    <message>
        <source>With no box, the walls are not checked.</source>
        <translation>没有容器，因此不检查墙壁。</translation>
    </message>
    <message>
        <source>Other turns, with no ball or wall to explain them: %L1.</source>
        <translation>其他无法用球或墙壁解释的速度突变：%L1。</translation>
    </message>
    <message>
        <source>Energy in the last frame over that in the first: %1.</source>
        <translation>最后一帧与第一帧的能量之比：%1。</translation>
    </message>
    <message>
        <source>Deepest overlap: %1 m.</source>
        <translation>最大重叠深度：%1 m。</translation>
    </message>
    <message>
        <source>%1 in frame %2</source>
        <translation>%1 的第 %2 帧</translation>
    </message>
    <message>
        <source>Points left out for lying far off their track: %L1 (%2).</source>
        <translation>因明显偏离轨迹而剔除的点：%L1 个（%2）。</translation>
    </message>
    <message>
        <source>No masses were given, so each is taken as 1 kg.</source>
        <translation>未给出质量，因此都按 1 kg 计。</translation>
    </message>
    <message>
        <source>The masses come from the collisions, with the first as 1 kg, so momentum is not tested.</source>
        <translation>质量由碰撞推出，第一个按 1 kg 计，因此不检验动量。</translation>
    </message>
    <message>
        <source>Velocity of %1: %2 → %3 m/s</source>
        <translation>%1 的速度：%2 → %3 m/s</translation>
    </message>
    <message>
        <source>Contact time: %1 ms</source>
        <translation>接触时间：%1 ms</translation>
    </message>
    <message>
        <source>For forces, momenta and energies, open the file again and give the masses.</source>
        <translation>要得到力、动量和能量，请重新打开文件并填入质量。</translation>
    </message>
    <message>
        <source>Mean force: %1 N</source>
        <translation>平均作用力：%1 N</translation>
    </message>
</context>
<context>
    <name>Backdrop</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>BallForm</name>
    <message>
        <source>Set Speed</source>
        <translation>设置速率</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Mass follows the radius</source>
        <translation>质量随半径变化</translation>
    </message>
    <message>
        <source>Set Mass</source>
        <translation>设置质量</translation>
    </message>
    <message>
        <source>Spin and material</source>
        <translation>转动与材料</translation>
    </message>
    <message>
        <source>Turns as</source>
        <translation>转动方式</translation>
    </message>
    <message>
        <source>Set Inertia</source>
        <translation>设置转动惯量</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>the scene&apos;s</source>
        <translation>同场景</translation>
    </message>
    <message>
        <source>Ball Colour</source>
        <translation>球的颜色</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>设置颜色</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>瞄准 %1</translation>
    </message>
    <message>
        <source>no hit ahead</source>
        <translation>前方无碰撞</translation>
    </message>
    <message>
        <source>Needs one free ball selected, another to strike, the exact rule and two dimensions</source>
        <translation>需要选中一个未固定的球，另有一个可撞的球，并使用精确规则和二维模式</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>颜色：%1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Direction, anticlockwise from the x axis</source>
        <translation>方向，从 x 轴起逆时针为正</translation>
    </message>
    <message>
        <source>Set Direction</source>
        <translation>设置方向</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Velocity, positive to the right</source>
        <translation>速度，向右为正</translation>
    </message>
    <message>
        <source>Position and components</source>
        <translation>位置与速度分量</translation>
    </message>
    <message>
        <source>Aim by outcome</source>
        <translation>按结果瞄准</translation>
    </message>
    <message>
        <source>It is to leave at</source>
        <translation>使它离开的方向</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>It slides and never turns, like a crate</source>
        <translation>像木箱一样只滑动，不转动</translation>
    </message>
    <message>
        <source>Set Roll</source>
        <translation>设置滚动</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>With no roll: a stop shot</source>
        <translation>不滚动：定杆</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>With the roll that fits its speed: a follow shot</source>
        <translation>以与速率相配的角速度滚动：高杆</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>回旋</translation>
    </message>
    <message>
        <source>With that roll reversed: a draw shot</source>
        <translation>反向旋转：低杆</translation>
    </message>
    <message>
        <source>The way in which the struck ball is to leave, which shifts this ball sideways</source>
        <translation>被撞的球应离开的方向，本球将为此横向平移</translation>
    </message>
    <message>
        <source>Or this ball at</source>
        <translation>或本球沿</translation>
    </message>
    <message>
        <source>The way in which this ball is to leave, which shifts it sideways</source>
        <translation>本球碰后应离开的方向，它将为此横向平移</translation>
    </message>
</context>
<context>
    <name>BallTool</name>
    <message>
        <source>Ba&amp;ll</source>
        <translation>球(&amp;L)</translation>
    </message>
    <message>
        <source>Click to place balls; drag one to change it</source>
        <translation>单击放置球；拖动球可修改它</translation>
    </message>
    <message>
        <source>Click or press Space to pause.</source>
        <translation>单击或按空格键暂停。</translation>
    </message>
    <message>
        <source>Click to place a ball, or drag to size it; then drag its round handle for a velocity. Space plays.</source>
        <translation>单击放置球，或拖动确定大小；再拖动圆形手柄设置速度。按空格键播放。</translation>
    </message>
</context>
<context>
    <name>BarrierForm</name>
    <message>
        <source>Set Length</source>
        <translation>设置长度</translation>
    </message>
    <message>
        <source>Angle about the first end, anticlockwise from x</source>
        <translation>绕第一个端点的角度，从 x 轴起逆时针为正</translation>
    </message>
    <message>
        <source>Set Angle</source>
        <translation>设置角度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>From end to end; the first end stays</source>
        <translation>两端点间的距离；第一个端点不动</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Radius of the arc; the first end and the bend stay</source>
        <translation>圆弧的半径；第一个端点和弯曲角不变</translation>
    </message>
    <message>
        <source>Set Radius</source>
        <translation>设置半径</translation>
    </message>
</context>
<context>
    <name>BarrierTool</name>
    <message>
        <source>Barr&amp;ier</source>
        <translation>挡板(&amp;I)</translation>
    </message>
    <message>
        <source>Click to draw on from the last point, or drag for a separate barrier. Esc ends the chain.</source>
        <translation>单击从上一点接着画，或拖动画一块单独的挡板。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Drag to draw a barrier, or click from point to point.</source>
        <translation>拖动以绘制挡板，或逐点单击。</translation>
    </message>
    <message>
        <source>Draw ramps, walls and curves that balls bounce off</source>
        <translation>绘制使球反弹的斜面、挡板和圆弧</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>The balls move in even steps although the times do not, so the frames were taken to be evenly spaced.</source>
        <translation>时间间隔不均匀，但球的位移均匀，因此按各帧等间隔处理。</translation>
    </message>
    <message>
        <source>The velocities are in another unit of time than the frames, so they were scaled to fit the positions.</source>
        <translation>速度的时间单位与各帧不同，已按位置换算。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 were turned with %3 between their rims; their radii add up to %4.</source>
        <translation>球 %1 和球 %2 在边缘相距 %3 时被弹开；两球半径之和为 %4。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 were turned %3 times in a row, and still overlapped by %4.</source>
        <translation>球 %1 和球 %2 连续被弹 %3 次，仍重叠 %4。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 were parting at a speed of %3, and were sent towards each other at %4.</source>
        <translation>球 %1 和球 %2 正以 %3 的速率分离，却被改为以 %4 的速率接近。</translation>
    </message>
    <message>
        <source>The momentum of balls %1 and %2 together went from (%3, %4) to (%5, %6).</source>
        <translation>球 %1 和球 %2 的总动量由 (%3, %4) 变为 (%5, %6)。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 were pushed %3 degrees off the line between their centres.</source>
        <translation>球 %1 和球 %2 的受力方向偏离连心线 %3 度。</translation>
    </message>
    <message>
        <source>The kinetic energy of balls %1 and %2 rose from %3 to %4.</source>
        <translation>球 %1 和球 %2 的动能由 %3 增至 %4。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 went %3 deep into each other and were not turned. Their radii add up to %4, and they closed in by %5 a frame.</source>
        <translation>球 %1 和球 %2 相互嵌入 %3，却没有弹开。两球半径之和为 %4，每帧接近 %5。</translation>
    </message>
    <message>
        <source>Ball %1 was turned %2 times in a row, and was still %3 deep in the wall.</source>
        <translation>球 %1 连续被弹 %2 次，仍嵌入器壁 %3。</translation>
    </message>
    <message>
        <source>Ball %1 met a wall at a speed of %2 and left it at %3.</source>
        <translation>球 %1 以速率 %2 撞壁，以速率 %3 离开。</translation>
    </message>
    <message>
        <source>The centre of ball %1 left the box, and went on to (%2, %3).</source>
        <translation>球 %1 的球心离开了容器，到达 (%2, %3)。</translation>
    </message>
    <message>
        <source>Bounces with no contact</source>
        <translation>未接触就反弹</translation>
    </message>
    <message>
        <source>The test for contact uses bounding squares or too large a distance, or the radius given here is too small.</source>
        <translation>接触检测用了外接正方形或过大的距离，或者这里给出的半径太小。</translation>
    </message>
    <message>
        <source>Test dx*dx + dy*dy &lt;= (r1 + r2)*(r1 + r2).</source>
        <translation>检测 dx*dx + dy*dy &lt;= (r1 + r2)*(r1 + r2)。</translation>
    </message>
    <message>
        <source>Balls pass through each other</source>
        <translation>球相互穿过</translation>
    </message>
    <message>
        <source>The step is too long for these speeds, or a pair is skipped, or it is handled twice and the second time undoes the first.</source>
        <translation>步长对这样的速率来说太大，或漏掉了某一对球，或同一对球处理了两次而相互抵消。</translation>
    </message>
    <message>
        <source>Take steps in which no ball moves more than a fraction of its radius, or solve for the time of contact. Handle each pair once.</source>
        <translation>缩短步长，使每步位移只占半径的一小部分，或直接求解接触时刻。每对球只处理一次。</translation>
    </message>
    <message>
        <source>Parting balls are turned back</source>
        <translation>正在分离的球被弹回</translation>
    </message>
    <message>
        <source>The loop responds to any overlap, also after the pair has bounced.</source>
        <translation>循环对任何重叠都作响应，即使两球已经弹开。</translation>
    </message>
    <message>
        <source>Respond only if the balls approach: dot(v2 - v1, p2 - p1) &lt; 0.</source>
        <translation>只在两球接近时响应：dot(v2 - v1, p2 - p1) &lt; 0。</translation>
    </message>
    <message>
        <source>Balls stick together</source>
        <translation>球粘在一起</translation>
    </message>
    <message>
        <source>A pair still overlaps after its bounce, so the next frame bounces it again.</source>
        <translation>两球反弹后仍然重叠，下一帧又被反弹一次。</translation>
    </message>
    <message>
        <source>Respond only if the balls approach, and move them apart along the line between their centres.</source>
        <translation>只在两球接近时响应，并沿连心线把它们移开。</translation>
    </message>
    <message>
        <source>Pushes off the line of centres</source>
        <translation>受力偏离连心线</translation>
    </message>
    <message>
        <source>The loop swaps or reverses whole velocities, or applies the 1D formula to x and to y.</source>
        <translation>循环交换或反转了整个速度，或对 x 和 y 分别套用一维公式。</translation>
    </message>
    <message>
        <source>Change only the part of each velocity along n = (p2 - p1) / |p2 - p1|.</source>
        <translation>只改变速度沿 n = (p2 - p1) / |p2 - p1| 的分量。</translation>
    </message>
    <message>
        <source>Momentum is not kept</source>
        <translation>动量不守恒</translation>
    </message>
    <message>
        <source>The second ball&apos;s formula uses the first one&apos;s new velocity, a sign or a mass is wrong, or the masses given here are not the true ones.</source>
        <translation>第二个球的公式用了第一个球的新速度，或符号、质量有误，或这里给出的质量不是真实值。</translation>
    </message>
    <message>
        <source>Work out one impulse J, then apply v1 -= J/m1 and v2 += J/m2.</source>
        <translation>先求出冲量 J，再执行 v1 -= J/m1 和 v2 += J/m2。</translation>
    </message>
    <message>
        <source>Collisions make energy</source>
        <translation>碰撞使能量增加</translation>
    </message>
    <message>
        <source>The restitution is above 1, the normal is not of unit length, or the impulse is applied twice.</source>
        <translation>恢复系数大于 1，或法向量不是单位向量，或冲量施加了两次。</translation>
    </message>
    <message>
        <source>Use J = (1 + e) * u / (1/m1 + 1/m2), with u the speed of approach along a unit normal and e at most 1.</source>
        <translation>使用 J = (1 + e) * u / (1/m1 + 1/m2)，其中 u 是沿单位法向量的接近速度，e 不大于 1。</translation>
    </message>
    <message>
        <source>Balls stick in a wall</source>
        <translation>球卡在器壁里</translation>
    </message>
    <message>
        <source>The loop reverses a ball whenever it overlaps a wall, also on its way out.</source>
        <translation>只要球与器壁重叠，循环就让它反向，即使它正在离开。</translation>
    </message>
    <message>
        <source>Put the ball back against the wall, and reverse it only if it moves into the wall.</source>
        <translation>把球放回紧贴器壁的位置，且只在它朝器壁运动时才反向。</translation>
    </message>
    <message>
        <source>Balls leave the box</source>
        <translation>球跑出容器</translation>
    </message>
    <message>
        <source>A wall is not tested, a fast ball jumps over it, or the box given here is too small.</source>
        <translation>漏检了某面器壁，或快速的球跃过了器壁，或这里给出的容器太小。</translation>
    </message>
    <message>
        <source>Test all four walls after every move and every push, and put the ball back inside.</source>
        <translation>每次移动和推开之后都检测四面器壁，并把球放回容器内。</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>两个球</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>多个球</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Spin and friction</source>
        <translation>转动与摩擦</translation>
    </message>
    <message>
        <source>Pins and barriers</source>
        <translation>钉子与挡板</translation>
    </message>
    <message>
        <source>Tutorial loops</source>
        <translation>教程中的循环</translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation>斜碰</translation>
    </message>
    <message>
        <source>Head-on, equal masses</source>
        <translation>等质量正碰</translation>
    </message>
    <message>
        <source>Heavy on light</source>
        <translation>重球撞轻球</translation>
    </message>
    <message>
        <source>Light on heavy</source>
        <translation>轻球撞重球</translation>
    </message>
    <message>
        <source>Restitution 0.5</source>
        <translation>恢复系数 0.5</translation>
    </message>
    <message>
        <source>Restitution 0</source>
        <translation>恢复系数 0</translation>
    </message>
    <message>
        <source>Crash at a crossing</source>
        <translation>十字路口撞车</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>牛顿摆</translation>
    </message>
    <message>
        <source>One hits two</source>
        <translation>一球撞两球</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>台球开球</translation>
    </message>
    <message>
        <source>Counting pi</source>
        <translation>碰撞数出圆周率</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>弹跳的球</translation>
    </message>
    <message>
        <source>A light ball on a heavy one</source>
        <translation>轻球叠在重球上</translation>
    </message>
    <message>
        <source>Aiming at a falling ball</source>
        <translation>瞄准下落的球</translation>
    </message>
    <message>
        <source>Ring, disk and sphere</source>
        <translation>圆环、圆盘和球体</translation>
    </message>
    <message>
        <source>Sliding into rolling</source>
        <translation>从滑动到滚动</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>回旋</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>伽尔顿板</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Sinai&apos;s billiard</source>
        <translation>西奈台球</translation>
    </message>
    <message>
        <source>Reaching Maxwell-Boltzmann</source>
        <translation>趋向麦克斯韦-玻尔兹曼分布</translation>
    </message>
    <message>
        <source>Two gases mixing</source>
        <translation>两种气体混合</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>布朗运动</translation>
    </message>
    <message>
        <source>Inelastic clustering</source>
        <translation>非弹性团簇</translation>
    </message>
    <message>
        <source>Gas leaking through a hole</source>
        <translation>气体从小孔泄漏</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>大气层</translation>
    </message>
    <message>
        <source>Three squares in disguise</source>
        <translation>伪装成球的三个方块</translation>
    </message>
    <message>
        <source>Five that stick</source>
        <translation>五球粘连</translation>
    </message>
    <message>
        <source>Ten with a push</source>
        <translation>十球加推开</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Ball %1 crosses barrier %2 by %3 m.</source>
        <translation>球 %1 穿入挡板 %2 达 %3 m。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 overlap by %3 m.</source>
        <translation>球 %1 与球 %2 重叠 %3 m。</translation>
    </message>
    <message>
        <source>Ball %1 crosses the %2 by %3 m.</source>
        <translation>球 %1 穿入%2 %3 m。</translation>
    </message>
    <message>
        <source>Ball %1 lies beyond the %2 by %3 m.</source>
        <translation>球 %1 越出%2 %3 m。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>设置位置</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>vx</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Spin, anticlockwise</source>
        <translation>角速度，逆时针为正</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>How far it has turned, anticlockwise</source>
        <translation>已转过的角度，逆时针为正</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Moment of inertia over m r² (0.4 sphere, 0.5 disk, 1 ring)</source>
        <translation>转动惯量与 m r² 之比（球体 0.4，圆盘 0.5，圆环 1）</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>Its own restitution, 0 to 1; empty for the scene&apos;s</source>
        <translation>此球自己的恢复系数，0 到 1；留空则同场景</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>储能</translation>
    </message>
    <message>
        <source>Energy that it releases into its first contact with a ball</source>
        <translation>首次与其他球接触时释放的能量</translation>
    </message>
    <message>
        <source>Set Stored Energy</source>
        <translation>设置储能</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>It never moves or turns</source>
        <translation>既不移动也不转动</translation>
    </message>
    <message>
        <source>x1</source>
        <translation>x1</translation>
    </message>
    <message>
        <source>y1</source>
        <translation>y1</translation>
    </message>
    <message>
        <source>x2</source>
        <translation>x2</translation>
    </message>
    <message>
        <source>y2</source>
        <translation>y2</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>容器宽度</translation>
    </message>
    <message>
        <source>Resize Box</source>
        <translation>调整容器大小</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>容器高度</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>器壁</translation>
    </message>
    <message>
        <source>Without walls, balls leave the box</source>
        <translation>没有器壁时，球会离开容器</translation>
    </message>
    <message>
        <source>Restitution between balls, 0 to 1</source>
        <translation>球与球之间的恢复系数，0 到 1</translation>
    </message>
    <message>
        <source>Restitution at walls and barriers, 0 to 1</source>
        <translation>器壁和挡板处的恢复系数，0 到 1</translation>
    </message>
    <message>
        <source>Set Restitution</source>
        <translation>设置恢复系数</translation>
    </message>
    <message>
        <source>gx</source>
        <translation>gx</translation>
    </message>
    <message>
        <source>Gravity along x</source>
        <translation>沿 x 的重力加速度</translation>
    </message>
    <message>
        <source>Set Gravity</source>
        <translation>设置重力</translation>
    </message>
    <message>
        <source>gy</source>
        <translation>gy</translation>
    </message>
    <message>
        <source>Gravity along y; -9.81 on Earth</source>
        <translation>沿 y 的重力加速度；地球上为 -9.81</translation>
    </message>
    <message>
        <source>Ball friction</source>
        <translation>球间摩擦</translation>
    </message>
    <message>
        <source>Coefficient of friction between balls, 0 to 10</source>
        <translation>球与球之间的动摩擦因数，0 到 10</translation>
    </message>
    <message>
        <source>Set Friction</source>
        <translation>设置摩擦</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>器壁摩擦</translation>
    </message>
    <message>
        <source>Coefficient of friction at walls and barriers, 0 to 10</source>
        <translation>器壁和挡板处的动摩擦因数，0 到 10</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>粘连</translation>
    </message>
    <message>
        <source>Balls that meet move on as one</source>
        <translation>相碰的球合为一体运动</translation>
    </message>
    <message>
        <source>Frame step</source>
        <translation>帧间隔</translation>
    </message>
    <message>
        <source>Time from one frame to the next</source>
        <translation>相邻两帧之间的时间</translation>
    </message>
    <message>
        <source>Set Frame Step</source>
        <translation>设置帧间隔</translation>
    </message>
    <message>
        <source>p in mass = k × radius^p (0 equal, 1 ring, 2 disk, 3 sphere)</source>
        <translation>质量 = k × 半径^p 中的 p（0 等质量，1 圆环，2 圆盘，3 球体）</translation>
    </message>
    <message>
        <source>Set Mass Law</source>
        <translation>设置质量公式</translation>
    </message>
    <message>
        <source>k in mass = k × radius^p</source>
        <translation>质量 = k × 半径^p 中的 k</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Velocity Arrows</source>
        <translation>速度箭头(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Momentum Arrows</source>
        <translation>动量箭头(&amp;M)</translation>
    </message>
    <message>
        <source>V&amp;alues</source>
        <translation>数值(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Centre of Mass</source>
        <translation>质心(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>轨迹(&amp;T)</translation>
    </message>
    <message>
        <source>Colour by &amp;Speed</source>
        <translation>按速率着色(&amp;S)</translation>
    </message>
    <message>
        <source>Look A&amp;head</source>
        <translation>预判(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Dashed Box</source>
        <translation>虚线容器(&amp;D)</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Goes from one contact to the next and applies the impulse at the instant of touching. It misses nothing and keeps energy and momentum, but cannot start from balls that overlap.</source>
        <translation>从一次接触直接算到下一次，在接触的瞬间施加冲量。不会漏掉任何碰撞，能量和动量都守恒，但不能从重叠的球开始。</translation>
    </message>
    <message>
        <source>Bounding squares</source>
        <translation>外接正方形</translation>
    </message>
    <message>
        <source>Reverses both balls whenever the squares around them touch. Balls bounce off nothing at the corners, and momentum is not kept.</source>
        <translation>只要两球的外接正方形相碰，就让两球都反向。球会在角上凭空反弹，动量不守恒。</translation>
    </message>
    <message>
        <source>Per-axis formula</source>
        <translation>逐轴公式</translation>
    </message>
    <message>
        <source>Applies the 1D elastic formula to x and to y whenever two balls touch or overlap. A glancing blow comes out as a head-on one, and a pair that still overlaps is turned back into itself.</source>
        <translation>只要两球接触或重叠，就对 x 和 y 分别套用一维弹性碰撞公式。斜碰被算成正碰，仍然重叠的两球会被弹回对方。</translation>
    </message>
    <message>
        <source>Per-axis with a push</source>
        <translation>逐轴公式加推开</translation>
    </message>
    <message>
        <source>Lets the faster ball shove the other aside by their overlap, then applies the per-axis formula. The shove is always diagonal, so balls jump sideways and may still overlap.</source>
        <translation>让较快的球按重叠量把另一个球推开，再套用逐轴公式。推开总沿对角线方向，所以球会横跳，且可能仍然重叠。</translation>
    </message>
    <message>
        <source>Per-axis, as printed</source>
        <translation>逐轴公式（教程原样）</translation>
    </message>
    <message>
        <source>The per-axis loop as tutorials print it, which takes each pair twice a tick and has a sign slip. Balls of unequal mass stick together and lose their energy.</source>
        <translation>教程中原样给出的逐轴循环：每步把每对球处理两次，还有一处符号错误。质量不等的球会粘在一起并损失能量。</translation>
    </message>
    <message>
        <source>Per-axis with a push, as printed</source>
        <translation>逐轴公式加推开（教程原样）</translation>
    </message>
    <message>
        <source>The printed loop with the diagonal shove added to stop the sticking. Balls stick far less, but the sign slip still changes their energy and momentum.</source>
        <translation>在教程原样的循环中加入沿对角线的推开，以防粘连。粘连大为减少，但符号错误仍会改变能量和动量。</translation>
    </message>
    <message>
        <source>Impulse along the normal</source>
        <translation>沿法线的冲量</translation>
    </message>
    <message>
        <source>Moves overlapping balls apart along the line between their centres, and applies the true impulse if they approach. It finds each contact up to a tick late, and misses balls that pass through each other between ticks.</source>
        <translation>沿连心线把重叠的球移开，若两球正在接近则施加正确的冲量。发现接触最多会晚一步，并会漏掉在两步之间相互穿过的球。</translation>
    </message>
    <message>
        <source>Wedged balls were locked, which took energy although the restitution is 1. Leave them some room to keep it.</source>
        <translation>卡住的球已被锁定，因此尽管恢复系数为 1，仍损失了能量。给它们留些空隙即可避免。</translation>
    </message>
    <message>
        <source>%1 On</source>
        <translation>开启%1</translation>
    </message>
    <message>
        <source>%1 Off</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>运动记录</translation>
    </message>
    <message>
        <source>A ball falls 4 m onto a floor of restitution e = 0.8. How high does it come back, and does it ever stop?</source>
        <translation>小球从 4 m 高处落到恢复系数 e = 0.8 的地面上。它能弹回多高？最终会停下来吗？</translation>
    </message>
    <message>
        <source>Each bounce reaches e² of the last height: 2.56 m, then 1.64 m. All of them together take √(2h/g) (1 + e) / (1 − e) = 8.1 s.

Try: set the walls&apos; restitution to 1, and press C to see a tutorial&apos;s ball lose height.</source>
        <translation>每次弹起的高度是上一次的 e² 倍：先是 2.56 m，然后是 1.64 m。全部弹跳共用时 √(2h/g) (1 + e) / (1 − e) = 8.1 s。

试一试：把器壁的恢复系数设为 1，再按 C，看教程里的小球怎样越弹越低。</translation>
    </message>
    <message>
        <source>A 1 kg ball rides on a 3 kg ball as they fall 1 m. How high does the light one fly?</source>
        <translation>1 kg 的球叠放在 3 kg 的球上，一起下落 1 m。轻球能飞多高？</translation>
    </message>
    <message>
        <source>It rises 4 m. Heavy bounces first and meets Light, which leaves at (3M − m) / (M + m) = 2 times the landing speed. Heavy stops dead.

Try: make Heavy 1,000 kg and the box 12 m high. Light rises almost 9 m, but never more.</source>
        <translation>它上升 4 m。重球先反弹，再撞上轻球；轻球以落地速率的 (3M − m) / (M + m) = 2 倍离开，重球则完全停下。

试一试：把重球改为 1000 kg，容器高度改为 12 m。轻球上升接近 9 m，但不会更高。</translation>
    </message>
    <message>
        <source>Dart is aimed straight at Target, which starts to fall as Dart leaves. Does it pass above, pass below, or hit?</source>
        <translation>飞镖正对目标球射出，同时目标球开始下落。飞镖会从上方掠过、从下方掠过，还是击中？</translation>
    </message>
    <message>
        <source>It hits. Both fall the same ½ g t², so the 9.5 m between them close at Dart&apos;s 12 m/s, in 0.79 s. Target has then fallen 3.07 m.

Try: slow Dart to 9 m/s with the same aim. It still hits, lower down.</source>
        <translation>会击中。两者下落的距离都是 ½ g t²，所以 9.5 m 的间距以飞镖的 12 m/s 缩短，用时 0.79 s。此时目标球已下落 3.07 m。

试一试：保持瞄准方向，把飞镖减慢到 9 m/s。它仍会击中，只是位置更低。</translation>
    </message>
    <message>
        <source>A ring, a disk and a sphere of one mass and size roll 9 m down equal ramps, with sin θ = 0.28. Which wins?</source>
        <translation>质量和大小相同的圆环、圆盘和球体沿同样的斜面滚下 9 m，sin θ = 0.28。谁先到达？</translation>
    </message>
    <message>
        <source>The sphere. With I = k m r², each gains speed at g sin θ / (1 + k). The sphere (k = 0.4) takes 3.03 s, the disk (0.5) 3.14 s and the ring (1) 3.62 s.

Try: change a mass, which changes nothing. With no friction all three take 2.56 s.</source>
        <translation>球体。设 I = k m r²，加速度为 g sin θ / (1 + k)。球体（k = 0.4）用时 3.03 s，圆盘（0.5）3.14 s，圆环（1）3.62 s。

试一试：改变质量，结果不变。没有摩擦时三者都用 2.56 s。</translation>
    </message>
    <message>
        <source>A disk is pushed off at 3 m/s with no spin, on a floor with μ = 0.1. How fast is it going once it rolls?</source>
        <translation>圆盘在 μ = 0.1 的地面上以 3 m/s 无自转地滑出。开始纯滚动时它的速率是多少？</translation>
    </message>
    <message>
        <source>Friction slows it and spins it up until it rolls, at v / (1 + k) = 2 m/s, after v / (3 μ g) = 1.02 s. A third of its energy is lost.

Try: double the friction. It rolls sooner, but at the same 2 m/s.</source>
        <translation>摩擦力使它减速并转起来，经过 v / (3 μ g) = 1.02 s 后以 v / (1 + k) = 2 m/s 纯滚动。能量损失了三分之一。

试一试：把动摩擦因数加倍。它更早开始纯滚动，但速率仍是 2 m/s。</translation>
    </message>
    <message>
        <source>A ring is thrown to the right at 2 m/s, spinning backwards with a rim speed of 6 m/s. Which way does it roll in the end?</source>
        <translation>圆环以 2 m/s 向右抛出，同时向后旋转，边缘速率为 6 m/s。它最终向哪边滚动？</translation>
    </message>
    <message>
        <source>To the left. It turns round after 2.04 m, and rolls back at (v − k ω r) / (1 + k) = −2 m/s, as k = 1 for a ring.

Try: set its spin to 4 rad/s. It then stops dead.</source>
        <translation>向左。它前进 2.04 m 后掉头，以 (v − k ω r) / (1 + k) = −2 m/s 滚回，圆环的 k = 1。

试一试：把角速度设为 4 rad/s，它会恰好停住。</translation>
    </message>
    <message>
        <source>All 1,000 balls start at 2 m/s. Do they keep that speed? Does their mean speed stay the same?</source>
        <translation>1000 个球的初速率都是 2 m/s。它们会保持这个速率吗？平均速率会不变吗？</translation>
    </message>
    <message>
        <source>Within a few seconds their collisions spread the speeds into the Maxwell-Boltzmann distribution. The mean speed falls to 1.77 m/s, while the energy stays the same.

Try: the colours show speed; step from the start and watch one become many. On the Gas page, PA / NkT settles near 1.38, not at an ideal gas&apos;s 1: the balls take up room.</source>
        <translation>几秒之内，碰撞就使速率呈麦克斯韦-玻尔兹曼分布。平均速率降到 1.77 m/s，而能量不变。

试一试：颜色表示速率；从头逐帧观察一种颜色怎样变成许多种。在“气体”页中，PA / NkT 稳定在 1.38 附近，而不是理想气体的 1，因为球本身占有面积。</translation>
    </message>
    <message>
        <source>Blue balls of 1 kg start on the left and orange balls of 4 kg on the right, all at 3 m/s. Which are faster once they have mixed?</source>
        <translation>左边是 1 kg 的蓝球，右边是 4 kg 的橙球，速率都是 3 m/s。混合之后哪一种更快？</translation>
    </message>
    <message>
        <source>The blue ones, by a factor of two. Within about a minute the two kinds have mixed, and share the energy evenly.

Try: on the Gas page, watch the two temperatures, 4.5 J and 18 J, meet at 11.25 J. Then go back in time and watch the gases unmix.</source>
        <translation>蓝球，速率是橙球的两倍。大约一分钟内两种球就混合均匀，并均分能量。

试一试：在“气体”页中看 4.5 J 和 18 J 两个温度怎样趋于 11.25 J。再让时间倒退，看气体重新分开。</translation>
    </message>
    <message>
        <source>A 25 kg grain starts at rest among 500 molecules of 1 kg. Does it stay where it is? How fast does it move?</source>
        <translation>25 kg 的微粒静止在 500 个 1 kg 的分子之间。它会留在原处吗？它运动得有多快？</translation>
    </message>
    <message>
        <source>Their uneven blows send it on a random walk. On average it has the same kinetic energy as one molecule, so it moves at a fifth of their speed.

Try: on the Gas page, choose the last 100 s and compare the two temperatures and speeds. Make the grain heavier, and it slows down.</source>
        <translation>分子不均匀的撞击使它做无规则运动。它的平均动能与一个分子相同，所以速率是分子的五分之一。

试一试：在“气体”页中选择最近 100 s，比较两者的温度和速率。把微粒加重，它就变慢。</translation>
    </message>
    <message>
        <source>At restitution 0.7 every collision in this gas loses energy. Does the gas stay evenly spread as it cools?</source>
        <translation>恢复系数为 0.7 时，气体中每次碰撞都损失能量。冷却过程中气体还会均匀分布吗？</translation>
    </message>
    <message>
        <source>No. It cools fastest where it is densest, and the rest presses in on those places. Within 30 s it has lost over 99% of its energy and drawn together into clusters, with no attraction at all.

Try: on the Gas page, choose the last 1 s and watch the temperature and the pressure fall. At restitution 1 the gas stays even.</source>
        <translation>不会。越稠密的地方冷却越快，其余部分便向那里挤压。30 s 内它损失 99% 以上的能量并聚成团簇，而球之间并没有任何引力。

试一试：在“气体”页中选择最近 1 s，看温度和压强下降。恢复系数为 1 时气体保持均匀。</translation>
    </message>
    <message>
        <source>200 balls start on the left of a wall with a hole. How many are still there after half a minute, and in the end?</source>
        <translation>200 个球起初都在带孔隔板的左侧。半分钟后左侧还剩多少？最终呢？</translation>
    </message>
    <message>
        <source>The excess over 100 falls as exp(−t/τ), with τ = π A / (2 w v) = 26 s: each side has the area A = 48 m², a centre has w = 0.54 m to pass through, and the mean speed is v = 5.3 m/s. So about 137 are left after 26 s.

Try: narrow the hole. The Gas page has v, and PA / NkT is near 1: so thin a gas is nearly ideal.</source>
        <translation>超出 100 的部分按 exp(−t/τ) 减少，τ = π A / (2 w v) = 26 s：每侧面积 A = 48 m²，球心可通过的宽度 w = 0.54 m，平均速率 v = 5.3 m/s。所以 26 s 后约剩 137 个。

试一试：把孔缩小。“气体”页给出 v，而 PA / NkT 接近 1：这样稀薄的气体近似理想气体。</translation>
    </message>
    <message>
        <source>300 balls start as an even layer, with an energy of m g × 4 m each on average. How do they settle, and are the high ones slower?</source>
        <translation>300 个球起初均匀铺成一层，平均每个球的能量为 m g × 4 m。它们最终怎样分布？高处的球更慢吗？</translation>
    </message>
    <message>
        <source>In two dimensions half of the energy is kinetic, so the density falls as exp(−y/H) with H = kT / (m g) = 2 m: 63% are below 2 m, and 86% below 4 m. The high balls are as fast as the low ones.

Try: the colours show speed. The Gas page&apos;s kT settles near 19 J, which gives H.</source>
        <translation>在二维中一半能量是动能，所以密度按 exp(−y/H) 减小，H = kT / (m g) = 2 m：63% 的球在 2 m 以下，86% 在 4 m 以下。高处的球与低处的一样快。

试一试：颜色表示速率。“气体”页的 kT 稳定在 19 J 附近，由此可算出 H。</translation>
    </message>
    <message>
        <source>Cue strikes Target off centre, and their masses are equal. At what angle do they part?</source>
        <translation>母球斜碰质量相等的目标球。它们分开时的夹角是多少？</translation>
    </message>
    <message>
        <source>At a right angle: Target leaves along the line between the centres, and Cue across it.

Try: move Target up or down a little and play again. The right angle stays, unless you change a mass or the restitution.</source>
        <translation>直角：目标球沿连心线方向离开，母球沿与之垂直的方向离开。

试一试：把目标球稍微上移或下移再播放。只要不改变质量或恢复系数，夹角总是直角。</translation>
    </message>
    <message>
        <source>Equal masses meet head-on, A at 2 m/s and B at 1 m/s. How fast does each leave?</source>
        <translation>质量相等的两球正碰，A 的速率为 2 m/s，B 为 1 m/s。碰后各自的速率是多少？</translation>
    </message>
    <message>
        <source>They swap velocities: A goes back at 1 m/s, and B at 2 m/s.

Try: set B at rest. A then stops dead.</source>
        <translation>两球交换速度：A 以 1 m/s 返回，B 以 2 m/s 返回。

试一试：让 B 静止，A 碰后就会完全停下。</translation>
    </message>
    <message>
        <source>A 9 kg ball at 2 m/s hits a 1 kg ball at rest. Can Light leave faster than Heavy came?</source>
        <translation>9 kg 的球以 2 m/s 撞上静止的 1 kg 球。轻球能比重球原来还快吗？</translation>
    </message>
    <message>
        <source>Yes. Light flies off at 3.6 m/s, and Heavy slows only to 1.6 m/s.

Try: make Heavy 1,000 kg. Light gets close to twice Heavy&apos;s speed, but never more.</source>
        <translation>能。轻球以 3.6 m/s 飞出，重球只减慢到 1.6 m/s。

试一试：把重球改为 1000 kg。轻球的速率接近重球的两倍，但不会超过。</translation>
    </message>
    <message>
        <source>A 1 kg ball at 2 m/s hits a 9 kg ball at rest. Can Heavy get more momentum than Light brought?</source>
        <translation>1 kg 的球以 2 m/s 撞上静止的 9 kg 球。重球得到的动量能比轻球带来的还多吗？</translation>
    </message>
    <message>
        <source>Yes, because Light comes back, at 1.6 m/s. Heavy creeps off at 0.4 m/s, with 3.6 kg·m/s where Light brought 2.

Try: make Heavy 1,000 kg. It then acts almost as a wall.</source>
        <translation>能，因为轻球以 1.6 m/s 弹回。重球以 0.4 m/s 缓缓离开，动量为 3.6 kg·m/s，而轻球带来的只有 2。

试一试：把重球改为 1000 kg，它就几乎相当于一堵墙。</translation>
    </message>
    <message>
        <source>A hits an equal ball at 2 m/s, with a restitution of 0.5. How fast does each go on, and how much energy is lost?</source>
        <translation>A 以 2 m/s 撞上相同的球，恢复系数为 0.5。碰后各自的速率是多少？损失多少能量？</translation>
    </message>
    <message>
        <source>They part at half the speed at which they met: A goes on at 0.5 m/s and B at 1.5 m/s. Momentum is kept, and 0.75 J of the 2 J is lost.

Try: watch the centre of mass. It moves on at 1 m/s as if nothing had happened.</source>
        <translation>分离速度是接近速度的一半：A 以 0.5 m/s、B 以 1.5 m/s 继续前进。动量守恒，2 J 中损失 0.75 J。

试一试：观察质心。它仍以 1 m/s 前进，仿佛什么也没发生。</translation>
    </message>
    <message>
        <source>A hits an equal ball at 2 m/s, and they do not rebound at all. Is all the energy lost?</source>
        <translation>A 以 2 m/s 撞上相同的球，两球完全不反弹。能量会全部损失吗？</translation>
    </message>
    <message>
        <source>Only half of it. Momentum is kept, so they move on together at 1 m/s.

Try: give B a velocity of -2 m/s. Both stop, and all the energy is lost.</source>
        <translation>只损失一半。动量守恒，所以两球一起以 1 m/s 前进。

试一试：给 B 一个 -2 m/s 的速度。两球都停下，能量全部损失。</translation>
    </message>
    <message>
        <source>Striker hits a row of four touching balls. How many of them leave, and how fast?</source>
        <translation>入射球撞上一排四个相互接触的球。有几个球会离开？速率多大？</translation>
    </message>
    <message>
        <source>Only the last, at Striker&apos;s speed. The blow passes down the row in one instant.

Try: move ball 2 back to touch Striker and give it the same velocity. Two come in, and two leave.</source>
        <translation>只有最后一个，速率与入射球相同。冲击在一瞬间沿整排传递。

试一试：把球 2 向后移到与入射球接触，并给它相同的速度。进来两个，就出去两个。</translation>
    </message>
    <message>
        <source>Cue hits two touching balls at the same instant. Does it stop, go on, or come back?</source>
        <translation>母球同时撞上两个相互接触的球。它会停下、继续前进，还是弹回？</translation>
    </message>
    <message>
        <source>It comes straight back, at a fifth of its speed. The two leave as mirror images, 30 degrees to either side.

Try: move Cue up by 0.01 m. It now hits one ball first, and the symmetry is gone.</source>
        <translation>它以原速率的五分之一沿原路弹回。另外两球对称地向两侧各偏 30 度离开。

试一试：把母球上移 0.01 m。它先撞上其中一个球，对称性就消失了。</translation>
    </message>
    <message>
        <source>A dead-centre break on a full-size table, with no spin, friction or pockets. Which balls leave fastest?</source>
        <translation>在标准球台上正对中心开球，没有旋转、摩擦和球袋。哪些球离开得最快？</translation>
    </message>
    <message>
        <source>The two back corners. The rack opens as a mirror image of itself, and the cue ball comes back.

Try: step through the collisions of the first instant, then move the cue ball 1 mm sideways and see how much changes.</source>
        <translation>后排两个角上的球。球堆对称地散开，母球则弹回。

试一试：逐个查看第一瞬间的各次碰撞，再把母球侧移 1 mm，看结果变化有多大。</translation>
    </message>
    <message>
        <source>A 10,000 kg ball drives a 1 kg ball against the wall. How many collisions does it take to turn Heavy back, wall hits included?</source>
        <translation>10000 kg 的球把 1 kg 的球推向器壁。算上与墙的碰撞，要碰多少次才能让重球掉头离开？</translation>
    </message>
    <message>
        <source>314, the first digits of pi. They are over after 12 s.

Try: make Heavy 100 kg to get 31, or 1,000,000 kg to get 3,141.</source>
        <translation>314 次，正是圆周率的前几位。12 s 后碰撞结束。

试一试：把重球改为 100 kg 得到 31 次，改为 1000000 kg 得到 3141 次。</translation>
    </message>
    <message>
        <source>A 1,000 kg car going east at 20 m/s locks with a 1,500 kg van going north at 10 m/s. How does the wreck move?</source>
        <translation>1000 kg 的轿车以 20 m/s 向东行驶，与以 10 m/s 向北行驶的 1500 kg 货车相撞并卡在一起。之后它们怎样运动？</translation>
    </message>
    <message>
        <source>Momentum gives (20000, 15000) / 2500 = (8, 6) m/s, which is 10 m/s at 36.9 degrees. Of 275 kJ, 150 kJ are lost.

Try: press ] and unfold All steps to see the turning that the model leaves out.</source>
        <translation>由动量守恒得 (20000, 15000) / 2500 = (8, 6) m/s，即 10 m/s，方向 36.9 度。275 kJ 中损失了 150 kJ。

试一试：按 ] 并展开“全部步骤”，查看模型略去的转动。</translation>
    </message>
    <message>
        <source>A charge of 6 J goes off between 1 kg and 3 kg at rest. Which gets more of the energy?</source>
        <translation>6 J 的火药在静止的 1 kg 和 3 kg 两球之间爆炸。哪个球得到的能量更多？</translation>
    </message>
    <message>
        <source>Light does. Their momenta are opposite, p = √(2 E / (1/m₁ + 1/m₂)) = 3 kg·m/s, so Light leaves at 3 m/s with 4.5 J, and Heavy at 1 m/s with 1.5 J.

Try: give both 1 m/s. The centre of mass goes on at 1 m/s.</source>
        <translation>轻球。两者动量等大反向，p = √(2 E / (1/m₁ + 1/m₂)) = 3 kg·m/s，所以轻球以 3 m/s 带走 4.5 J，重球以 1 m/s 带走 1.5 J。

试一试：给两球都加上 1 m/s。质心仍以 1 m/s 前进。</translation>
    </message>
    <message>
        <source>80 balls fall through 8 rows of pins. What shape will the heap have?</source>
        <translation>80 个球穿过 8 排钉子落下。它们会堆成什么形状？</translation>
    </message>
    <message>
        <source>A bell. If each row sends a ball half a bin left or right, the bins fill as 1, 8, 28, 56, 70, 56, 28, 8, 1, with a deviation of √8 / 2 = 1.41 bins, and 71% in the middle three.

Try: raise the balls&apos; restitution to 0.6. They skip pins, and the bell widens.</source>
        <translation>钟形。若每排钉子使球向左或向右偏半格，各格的比例为 1、8、28、56、70、56、28、8、1，标准差为 √8 / 2 = 1.41 格，71% 落在中间三格。

试一试：把球的恢复系数提高到 0.6。球会跳过钉子，钟形变宽。</translation>
    </message>
    <message>
        <source>120 grains run through a neck. Does the flow slow as the top empties, as water&apos;s would?</source>
        <translation>120 颗沙粒流过细颈。随着上部变空，流量会像水那样减小吗？</translation>
    </message>
    <message>
        <source>It stays nearly even, because the grains fall freely from just above the neck. The rate goes as √g, so four times the gravity halves the time.

Try: choose the Moon. It takes √(9.81 / 1.62) = 2.5 times as long.</source>
        <translation>流量几乎不变，因为沙粒是从细颈稍上方自由下落的。流量与 √g 成正比，所以重力变为四倍，时间就减半。

试一试：选择月球。所需时间变为 √(9.81 / 1.62) = 2.5 倍。</translation>
    </message>
    <message>
        <source>One ball, a square and a pinned disk: the simplest chaos. Can anything about its path be predicted?</source>
        <translation>一个球、一个正方形和一个固定的圆盘：最简单的混沌。它的路径有什么是可以预测的？</translation>
    </message>
    <message>
        <source>Its averages can. It flies π A / P = 4.21 m between hits, where its centre has the area A = 72.5 m² with a border of P = 54.1 m, and 29% of the hits are on the disk.

Try: go to 30 s, then make the disk 1 mm larger.</source>
        <translation>平均值可以预测。两次碰撞之间它平均飞行 π A / P = 4.21 m，其中球心可到达的面积 A = 72.5 m²，边界长 P = 54.1 m；29% 的碰撞发生在圆盘上。

试一试：跳到 30 s，再把圆盘加大 1 mm。</translation>
    </message>
    <message>
        <source>This tutorial&apos;s loop gets collisions wrong. Step to one and look closely: what is it really testing?</source>
        <translation>这个教程的循环把碰撞算错了。跳到一次碰撞仔细看看：它实际检测的是什么？</translation>
    </message>
    <message>
        <source>It tests the squares around the balls, and answers a hit by reversing both. Balls bounce off nothing when the corners of their squares meet, and they only ever move along diagonals.

Try: look at the gap at a collision. Then switch to the exact rule.</source>
        <translation>它检测的是球外的正方形，一旦相碰就让两球都反向。正方形的角相遇时球会凭空弹开，而且球永远只沿对角线方向运动。

试一试：看看碰撞时的间隙，然后切换到精确规则。</translation>
    </message>
    <message>
        <source>Under this tutorial&apos;s loop, a pair of balls sooner or later sticks together and comes to rest. Why?</source>
        <translation>在这个教程的循环中，迟早会有一对球粘在一起并停下来。为什么？</translation>
    </message>
    <message>
        <source>The loop changes the velocities of any two balls that overlap, even when they are already parting, and its formula has a sign slip.

Try: watch the energy fall in steps. Then compare with the exact rule, which keeps all of it.</source>
        <translation>只要两球重叠，循环就改变它们的速度，即使它们已经在分离；而且公式里有一处符号错误。

试一试：看能量怎样逐级下降，再与能量完全守恒的精确规则对比。</translation>
    </message>
    <message>
        <source>This is the loop of Five that stick, with a shove that moves overlapping balls apart. Is it right now?</source>
        <translation>这还是“五球粘连”的那个循环，只是加了一步把重叠的球推开。现在它正确了吗？</translation>
    </message>
    <message>
        <source>No. The balls seldom stick now, but the sign slip is still there, and most starts lose much of their energy.

Try: inspect a collision between a large and a small ball. Then choose the rule Per-axis with a push, which has no slip and keeps the energy.</source>
        <translation>没有。球很少再粘住，但符号错误仍在，多数初始状态都会损失大量能量。

试一试：查看一次大球与小球的碰撞，再选择没有符号错误、能量守恒的“逐轴公式加推开”规则。</translation>
    </message>
    <message>
        <source>Velocity x (m/s)</source>
        <translation>速度 x (m/s)</translation>
    </message>
    <message>
        <source>Velocity y (m/s)</source>
        <translation>速度 y (m/s)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速率 (m/s)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>方向 (°)</translation>
    </message>
    <message>
        <source>Position x (m)</source>
        <translation>位置 x (m)</translation>
    </message>
    <message>
        <source>Position y (m)</source>
        <translation>位置 y (m)</translation>
    </message>
    <message>
        <source>Momentum x (kg·m/s)</source>
        <translation>动量 x (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum y (kg·m/s)</source>
        <translation>动量 y (kg·m/s)</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>动能 (J)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>角速度 (rad/s)</translation>
    </message>
    <message>
        <source>Total energy (J)</source>
        <translation>总能量 (J)</translation>
    </message>
    <message>
        <source>Total momentum (kg·m/s)</source>
        <translation>总动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>Angular mom. (kg·m²/s)</source>
        <translation>角动量 (kg·m²/s)</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>器壁恢复系数</translation>
    </message>
    <message>
        <source>Mass law: power p</source>
        <translation>质量公式：指数 p</translation>
    </message>
    <message>
        <source>Mass law: factor k</source>
        <translation>质量公式：系数 k</translation>
    </message>
    <message>
        <source>Most turns involve several balls or walls between two frames, and cannot be checked. Check the radius, log every step, or use fewer balls.</source>
        <translation>大多数速度突变在两帧之间涉及多个球或墙壁，无法检查。请核对半径、记录每一步，或减少球的数量。</translation>
    </message>
    <message>
        <source>The balls were not approaching, so something pushed them apart.</source>
        <translation>两球原本并未相互接近，是别的东西把它们推开了。</translation>
    </message>
    <message>
        <source>The flights beside it are too short or too uneven. Record more frames of free motion on both sides.</source>
        <translation>碰撞前后的运动太短或太不平稳。请在碰撞两侧多记录几帧自由运动。</translation>
    </message>
    <message>
        <source>The speed of parting is above that of approach. Something added energy, or a scale or the clock is off.</source>
        <translation>分离速度大于接近速度。可能有能量输入，或者比例尺、时间有误。</translation>
    </message>
    <message>
        <source>The balls went on approaching after it. Check the tracks&apos; scales.</source>
        <translation>碰撞之后两球仍在相互接近。请核对各轨迹的比例尺。</translation>
    </message>
    <message>
        <source>The flights before and after it do not meet. The track jumps there, or frames are missing from the clock.</source>
        <translation>碰撞前后的两段运动接不上。轨迹在此处有跳变，或者时间漏计了一些帧。</translation>
    </message>
    <message>
        <source>A third ball had a part in it.</source>
        <translation>有第三个球参与其中。</translation>
    </message>
    <message>
        <source>Both velocities changed in the same direction. If the sensors face each other, reverse one track.</source>
        <translation>两个速度的变化方向相同。如果两个传感器相对放置，请把其中一条轨迹反向。</translation>
    </message>
    <message>
        <source>The two changes of velocity are not opposite, so something else had a part, or a mark is off its ball&apos;s centre.</source>
        <translation>两个速度的变化方向并不相反，可能有别的东西参与，或者标记点不在球心。</translation>
    </message>
    <message>
        <source>The tracks have different zeros, so one was shifted to make the balls touch when they collide. No figure depends on it.</source>
        <translation>各轨迹的零点不同，因此平移了其中一条，使两球在碰撞时恰好接触。这不影响任何结果。</translation>
    </message>
    <message>
        <source>Momentum is not kept, by more than the noise explains. Check the masses, their order, and the tracks&apos; scales.</source>
        <translation>动量不守恒，偏差超出了噪声的范围。请核对质量及其顺序，以及各轨迹的比例尺。</translation>
    </message>
    <message>
        <source>No collision was found: no velocity turns back suddenly, and no two change together.</source>
        <translation>未发现碰撞：没有速度突然反向，也没有两个速度同时变化。</translation>
    </message>
    <message>
        <source>The velocities were fitted to the positions, and not taken from the file.</source>
        <translation>速度由位置拟合得到，而非取自文件。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 overlapped for %3 frames in a row, by up to %4, and the loop kept changing their velocities.</source>
        <translation>球 %1 和球 %2 连续 %3 帧相互重叠，最深达 %4，其间循环不断改变它们的速度。</translation>
    </message>
    <message>
        <source>Something that is not in the file, such as a barrier, seems to push the balls. Collisions in which it may have had a part are not checked.</source>
        <translation>似乎有文件中没有的东西（例如挡板）在推动球。它可能参与的碰撞不作检查。</translation>
    </message>
    <message>
        <source>The approach was too slow to give a restitution.</source>
        <translation>接近速度太小，无法给出恢复系数。</translation>
    </message>
    <message>
        <source>Balls that leave on one side come back on the other, so those sides are not checked as walls.</source>
        <translation>球从一侧离开后会从另一侧回来，因此这两侧不作为墙壁检查。</translation>
    </message>
    <message>
        <source>Roll x</source>
        <translation>滚动 x</translation>
    </message>
    <message>
        <source>Spin about the x axis. Rolling along y at v is -v / r</source>
        <translation>绕 x 轴的角速度。以速度 v 沿 y 滚动时为 -v / r</translation>
    </message>
    <message>
        <source>Roll y</source>
        <translation>滚动 y</translation>
    </message>
    <message>
        <source>Spin about the y axis. Rolling along x at v is v / r</source>
        <translation>绕 y 轴的角速度。以速度 v 沿 x 滚动时为 v / r</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>How far it turns from its first end to its second, anticlockwise</source>
        <translation>从第一个端点到第二个端点转过的角度，逆时针为正</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Length to the ball&apos;s centre; of a spring, when it is relaxed</source>
        <translation>到球心的长度；对弹簧而言是原长</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>The spring constant k</source>
        <translation>弹簧的劲度系数 k</translation>
    </message>
    <message>
        <source>Restitution of the jerk when the string comes taut, 0 to 1</source>
        <translation>绳绷紧瞬间的恢复系数，0 到 1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>When it starts</source>
        <translation>开始作用的时刻</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>0 for a blow; else the impulse is spread over this time, as a steady force</source>
        <translation>0 表示瞬时冲击；否则冲量均匀分布在这段时间内，即恒力</translation>
    </message>
    <message>
        <source>Impulse x</source>
        <translation>冲量 x</translation>
    </message>
    <message>
        <source>Impulse y</source>
        <translation>冲量 y</translation>
    </message>
    <message>
        <source>Tumbling</source>
        <translation>整体转动</translation>
    </message>
    <message>
        <source>Stuck balls turn as one rigid body, and keep their angular momentum</source>
        <translation>粘连的球作为一个刚体转动，角动量守恒</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Coefficient of sliding friction on the table, 0 to 10</source>
        <translation>桌面的动摩擦因数，0 到 10</translation>
    </message>
    <message>
        <source>Gravity on the table</source>
        <translation>桌面上的重力加速度</translation>
    </message>
    <message>
        <source>The gravity that presses the balls on the table</source>
        <translation>把球压在桌面上的重力加速度</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>滚动阻力</translation>
    </message>
    <message>
        <source>Rolling resistance: a rolling ball slows at this times g</source>
        <translation>滚动阻力系数：滚动的球的减速度是它乘以 g</translation>
    </message>
    <message>
        <source>Forc&amp;es</source>
        <translation>受力(&amp;E)</translation>
    </message>
    <message>
        <source>Net tension (N)</source>
        <translation>拉力的合力 (N)</translation>
    </message>
    <message>
        <source>Net spring force (N)</source>
        <translation>弹簧弹力的合力 (N)</translation>
    </message>
    <message>
        <source>Net normal force (N)</source>
        <translation>支持力的合力 (N)</translation>
    </message>
    <message>
        <source>Net friction (N)</source>
        <translation>摩擦力的合力 (N)</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <translation>绳与弹簧</translation>
    </message>
    <message>
        <source>Curved tracks</source>
        <translation>弯曲轨道</translation>
    </message>
    <message>
        <source>On a table</source>
        <translation>桌面上</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>A pair sticks and spins</source>
        <translation>两球粘住并旋转</translation>
    </message>
    <message>
        <source>A cradle on strings</source>
        <translation>悬挂的牛顿摆</translation>
    </message>
    <message>
        <source>Ballistic pendulum</source>
        <translation>冲击摆</translation>
    </message>
    <message>
        <source>A pendulum strikes a block</source>
        <translation>摆球撞滑块</translation>
    </message>
    <message>
        <source>Carts with a spring bumper</source>
        <translation>带缓冲簧的小车</translation>
    </message>
    <message>
        <source>A block fired into a spring</source>
        <translation>射向弹簧的滑块</translation>
    </message>
    <message>
        <source>Loop-the-loop</source>
        <translation>竖直圆环</translation>
    </message>
    <message>
        <source>Down a ramp, then a hit</source>
        <translation>滑下弯道后碰撞</translation>
    </message>
    <message>
        <source>Skid marks</source>
        <translation>刹车痕</translation>
    </message>
    <message>
        <source>Stop, follow and draw</source>
        <translation>定杆、跟杆与缩杆</translation>
    </message>
    <message>
        <source>A break on cloth</source>
        <translation>台呢上的开球</translation>
    </message>
    <message>
        <source>A shell bursts in three</source>
        <translation>炮弹炸成三块</translation>
    </message>
    <message>
        <source>Skaters push apart</source>
        <translation>滑冰者互推</translation>
    </message>
    <message>
        <source>A 1,000 kg car at 20 m/s skids 10 m and locks with a parked van of 1,500 kg. With μ = 0.5, how far does the wreck skid?</source>
        <translation>1000 kg 的轿车以 20 m/s 的速度滑行 10 m 后，与停着的 1500 kg 货车撞在一起。若 μ = 0.5，两车还能一起滑行多远？</translation>
    </message>
    <message>
        <source>4.92 m. The car arrives at √(v² − 2 μ g d) = 17.4 m/s. The wreck keeps its momentum, and leaves at V = 6.95 m/s. It stops in V² / (2 μ g).

Try: start the car at 30 m/s. The wreck then skids 13.1 m.</source>
        <translation>4.92 m。轿车到达时的速度为 √(v² − 2 μ g d) = 17.4 m/s。碰撞中动量守恒，两车以 V = 6.95 m/s 一起运动，滑行 V² / (2 μ g) 后停下。

试一试：让轿车以 30 m/s 出发，两车将滑行 13.1 m。</translation>
    </message>
    <message>
        <source>Three cue balls each hit a ball full on at 2 m/s. One is rolling by then, one has no spin, and one spins backwards as fast. What does each do next?</source>
        <translation>三个母球各以 2 m/s 正碰一个球。碰撞时一个在滚动，一个不转，一个以同样的快慢向后旋转。此后它们各自怎样运动？</translation>
    </message>
    <message>
        <source>Each stops dead, but keeps its spin, which the cloth turns into 2/7 of the rim&apos;s speed. Follow rolls on at 0.571 m/s, Stop stays, and Draw comes back at 0.571 m/s.

Try: double the table&apos;s friction. Follow still ends at 0.571 m/s, only sooner.</source>
        <translation>每个母球都立即停住，但仍保持旋转，台呢把旋转变为边缘速率的 2/7。跟杆球以 0.571 m/s 向前滚，定杆球不动，缩杆球以 0.571 m/s 退回。

试一试：把桌面的摩擦加倍。跟杆球最后仍是 0.571 m/s，只是更早达到。</translation>
    </message>
    <message>
        <source>The cue ball is struck at 3 m/s with no spin, 1.21 m from the rack, on cloth with μ = 0.2. Is it rolling when it arrives, and how fast is it?</source>
        <translation>母球在距球堆 1.21 m 处以 3 m/s 被击出，不带旋转，台呢的 μ = 0.2。它到达球堆时是否已在滚动？速度多大？</translation>
    </message>
    <message>
        <source>It is. A sphere slides for 12 v² / (49 μ g) = 1.12 m, and then rolls at 5/7 v = 2.14 m/s. Rolling resistance brings every ball to rest in the end.

Try: strike it at 6 m/s. It arrives still sliding, at 5.59 m/s.</source>
        <translation>已在滚动。球先滑动 12 v² / (49 μ g) = 1.12 m，然后以 5/7 v = 2.14 m/s 滚动。滚动阻力最终使所有的球停下。

试一试：以 6 m/s 击球。它到达时仍在滑动，速度为 5.59 m/s。</translation>
    </message>
    <message>
        <source>A disk at 3 m/s sticks to an equal one, 0.6 m off centre. Each has 1 kg and a radius of 0.5 m. How fast does the pair turn?</source>
        <translation>一个圆盘以 3 m/s 偏心 0.6 m 撞上相同的圆盘并粘在一起。每个圆盘质量 1 kg，半径 0.5 m。它们转得多快？</translation>
    </message>
    <message>
        <source>At 1.2 rad/s. About their centre of mass, which goes on at 1.5 m/s, they have L = 0.9 kg·m²/s and I = 0.75 kg·m². Of 4.5 J, 1.71 J is lost.

Try: switch tumbling off. The 0.54 J of turning is then lost too.</source>
        <translation>1.2 rad/s。质心以 1.5 m/s 前进，相对质心有 L = 0.9 kg·m²/s，I = 0.75 kg·m²。4.5 J 中损失了 1.71 J。

试一试：关闭整体转动。转动的 0.54 J 也会损失掉。</translation>
    </message>
    <message>
        <source>Five equal balls hang on strings. The first is lifted by 0.4 m and let go. What rises on the other side, and how high?</source>
        <translation>五个相同的球悬挂在绳上。把第一个抬高 0.4 m 后释放。另一侧哪些球会升起？升多高？</translation>
    </message>
    <message>
        <source>The last ball alone, by 0.4 m. The first arrives at √(2 g h) = 2.80 m/s, and each ball hands all of that to the next.

Try: set the balls&apos; restitution to 0. All five then swing together, and rise by only h / 25 = 0.016 m.</source>
        <translation>只有最后一个球升起，升高 0.4 m。第一个球到达时的速度为 √(2 g h) = 2.80 m/s，每个球都把它全部传给下一个。

试一试：把球的恢复系数设为 0。五个球将一起摆动，只升高 h / 25 = 0.016 m。</translation>
    </message>
    <message>
        <source>A 40 g bullet at 100 m/s lodges in a hanging block of 1.96 kg. How high does the block swing?</source>
        <translation>40 g 的子弹以 100 m/s 射入悬挂着的 1.96 kg 物块并留在其中。物块能摆多高？</translation>
    </message>
    <message>
        <source>By 0.204 m. The hit keeps the momentum, so they leave at V = m v / (m + M) = 2 m/s, and 98% of the energy is lost. The swing keeps the rest: h = V² / 2g.

Try: double the bullet&apos;s speed. The block rises four times as high.</source>
        <translation>0.204 m。碰撞中动量守恒，它们以 V = m v / (m + M) = 2 m/s 一起运动，98% 的能量损失掉。摆动中其余的能量守恒：h = V² / 2g。

试一试：把子弹的速率加倍，物块升起的高度变为四倍。</translation>
    </message>
    <message>
        <source>A 1 kg bob swings down 2 m and hits a 3 kg block on a smooth floor, elastically. How fast does the block leave, and how high does the bob get?</source>
        <translation>1 kg 的摆球下摆 2 m，与光滑地面上 3 kg 的物块发生弹性碰撞。物块以多大的速度离开？摆球能升多高？</translation>
    </message>
    <message>
        <source>The bob arrives at v = √(2 g h) = 6.26 m/s. The block leaves at 2 m v / (m + M) = 3.13 m/s. The bob comes back just as fast, and so rises a quarter as high: 0.5 m.

Try: make the block 1 kg. The bob then stops dead.</source>
        <translation>摆球到达时的速度为 v = √(2 g h) = 6.26 m/s。物块以 2 m v / (m + M) = 3.13 m/s 离开。摆球以同样的速率弹回，所以只升到原来的四分之一：0.5 m。

试一试：把物块改为 1 kg，摆球将立即停住。</translation>
    </message>
    <message>
        <source>A 1 kg cart at 3 m/s runs into a 2 kg cart, with a bumper of 24 N/m between them. How far is the bumper squeezed?</source>
        <translation>1 kg 的小车以 3 m/s 撞向 2 kg 的小车，两车之间有 24 N/m 的缓冲簧。缓冲簧最多被压缩多少？</translation>
    </message>
    <message>
        <source>By 0.5 m. At that moment both move at 1 m/s, and ½ k x² holds 3 J of the 4.5 J. After 0.52 s it has given all back: they leave at −1 and 2 m/s, as from any elastic hit.

Try: make it 96 N/m. It is squeezed half as far, and they leave as before.</source>
        <translation>0.5 m。此时两车的速度都是 1 m/s，4.5 J 中有 3 J 储存为 ½ k x²。0.52 s 后缓冲簧已把能量全部还回：两车以 −1 和 2 m/s 分开，与任何弹性碰撞一样。

试一试：改为 96 N/m。压缩量减半，分开时的速度不变。</translation>
    </message>
    <message>
        <source>A 2 kg block is fired at 3 m/s into a spring of 18 N/m. How far does it get, and how long does it stay?</source>
        <translation>2 kg 的物块以 3 m/s 射向 18 N/m 的弹簧。它能压入多深？接触多长时间？</translation>
    </message>
    <message>
        <source>½ m v² = ½ k x² gives x = 1 m. It stays for half a period, π √(m/k) = 1.05 s, and leaves at 3 m/s.

Try: fire it at 6 m/s. It gets twice as far, in the same time.</source>
        <translation>由 ½ m v² = ½ k x² 得 x = 1 m。接触时间为半个周期，即 π √(m/k) = 1.05 s，然后它以 3 m/s 离开。

试一试：以 6 m/s 射出。压入的深度加倍，所用时间不变。</translation>
    </message>
    <message>
        <source>A ball slides down from 6 m into a loop, in which its centre goes round a circle of R = 2 m. Does it stay on the track at the top?</source>
        <translation>小球从 6 m 高处滑入竖直圆环，球心沿 R = 2 m 的圆运动。它在最高点会脱离轨道吗？</translation>
    </message>
    <message>
        <source>Yes. At the top v² = 2 g (h − 2R), so v = 6.26 m/s. The circle takes m v² / R = 2 m g: its weight, and as much again from the track. The least height is 2.5 R = 5 m.

Try: drag it down the ramp to 4 m. It then leaves the loop at a height of 3.33 m.</source>
        <translation>不会。在最高点 v² = 2 g (h − 2R)，所以 v = 6.26 m/s。所需的向心力为 m v² / R = 2 m g：一半是重力，一半来自轨道。最低的释放高度是 2.5 R = 5 m。

试一试：把它沿弯道拖到 4 m 高处。它将在 3.33 m 高处脱离圆环。</translation>
    </message>
    <message>
        <source>A slides down from 2 m and sticks to B, which has the same mass. How high do they get on the far side?</source>
        <translation>A 从 2 m 高处滑下，与质量相同的 B 粘在一起。它们在另一侧能升多高？</translation>
    </message>
    <message>
        <source>To 0.5 m. A arrives at √(2 g h) = 6.26 m/s, the hit halves that, and height goes as the square of speed. Half of the energy is lost.

Try: switch sticking off. A stops, and B rises the whole 2 m.</source>
        <translation>0.5 m。A 到达时的速度为 √(2 g h) = 6.26 m/s，碰撞使速度减半，而高度与速度的平方成正比。一半的能量损失掉了。

试一试：关闭粘连。A 停下，B 升到整整 2 m。</translation>
    </message>
    <message>
        <source>A shell of three 1 kg parts bursts at its peak, where it flies at 6 m/s. A stops dead, and B gains 4 m/s upwards. What does C do?</source>
        <translation>由三块 1 kg 的部分组成的炮弹在最高点爆炸，此时它的速度为 6 m/s。A 立即停住，B 获得向上 4 m/s 的速度。C 怎样运动？</translation>
    </message>
    <message>
        <source>It leaves at (12, −4) m/s, since the momentum is still (18, 0) kg·m/s. The burst gives 52 J, and the centre of mass stays on its parabola until a part lands.

Try: set both pushes to 0.5 s. The centre of mass takes the same path.</source>
        <translation>它以 (12, −4) m/s 飞出，因为动量仍是 (18, 0) kg·m/s。爆炸提供了 52 J，在有碎块落地之前，质心一直沿原来的抛物线运动。

试一试：把两个推力的时刻都设为 0.5 s，质心的轨迹不变。</translation>
    </message>
    <message>
        <source>Skaters of 50 kg and 75 kg push each other with 300 N for 0.5 s. How fast does each glide away?</source>
        <translation>50 kg 和 75 kg 的两名滑冰者以 300 N 的力互推 0.5 s。他们各以多大的速度滑开？</translation>
    </message>
    <message>
        <source>Each gets F t = 150 N·s, so the light one leaves at 3 m/s and the heavy one at 2 m/s. The centre of mass stays where it is, and their arms do 375 J of work.

Try: set the push&apos;s duration to 0. The same impulse gives the same speeds.</source>
        <translation>每人得到的冲量都是 F t = 150 N·s，所以轻的以 3 m/s、重的以 2 m/s 滑开。质心保持不动，他们的手臂做功 375 J。

试一试：把推力的持续时间设为 0。冲量相同，速度也相同。</translation>
    </message>
</context>
<context>
    <name>ClassSheets</name>
    <message>
        <source>A collision</source>
        <translation>一次碰撞</translation>
    </message>
    <message>
        <source>%1: sheet %2</source>
        <translation>%1：第 %2 份</translation>
    </message>
    <message>
        <source>Name: %1     Date: %2</source>
        <translation>姓名：%1     日期：%2</translation>
    </message>
    <message>
        <source>Your numbers</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始时</translation>
    </message>
    <message>
        <source>Balls that meet stick together.</source>
        <translation>相碰的球会粘在一起。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>求</translation>
    </message>
    <message>
        <source>The collision lasts %1.</source>
        <translation>碰撞持续 %1。</translation>
    </message>
    <message>
        <source>They crush by %1, at a steady force.</source>
        <translation>它们在恒力作用下被压缩 %1。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1: key</source>
        <translation>%1：答案表</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>1.  Press Space to play, or ] to go to the collision.</source>
        <translation>1.  按空格键播放，或按 ] 跳到碰撞时刻。</translation>
    </message>
    <message>
        <source>2.  Drag a ball to move it, or its arrow&apos;s tip to aim it.</source>
        <translation>2.  拖动球可移动它，拖动箭头尖端可瞄准。</translation>
    </message>
    <message>
        <source>3.  Examples has more scenes, and Help has the guide.</source>
        <translation>3.  “示例”中有更多场景，“帮助”中有指南。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>User Guide</source>
        <translation>用户指南</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>Playing pauses at each collision.</source>
        <translation>播放时每次碰撞都暂停。</translation>
    </message>
    <message>
        <source>Playing runs through collisions.</source>
        <translation>播放时碰撞不暂停。</translation>
    </message>
    <message>
        <source>Set Rule</source>
        <translation>设置规则</translation>
    </message>
    <message>
        <source>Running both rules</source>
        <translation>正在运行两种规则</translation>
    </message>
    <message>
        <source>The two rules could not be compared.</source>
        <translation>无法对比这两种规则。</translation>
    </message>
    <message>
        <source>The two rules agree for all of the first %L1 frames.</source>
        <translation>两种规则在前 %L1 帧中完全一致。</translation>
    </message>
    <message>
        <source>The rules first differ at frame %1. Balls: %2</source>
        <translation>两种规则在第 %1 帧首次出现差异。涉及的球：%2</translation>
    </message>
    <message>
        <source>Moving balls apart</source>
        <translation>正在把球移开</translation>
    </message>
    <message>
        <source>The overlaps could not be mended.</source>
        <translation>无法消除重叠。</translation>
    </message>
    <message>
        <source>Balls moved apart: %L1</source>
        <translation>已移开的球：%L1</translation>
    </message>
    <message>
        <source>Mend Overlaps</source>
        <translation>消除重叠</translation>
    </message>
    <message>
        <source>Some balls overlap at the start, which the exact rule does not allow.</source>
        <translation>有些球在初始时重叠，精确规则不允许这样。</translation>
    </message>
    <message>
        <source>Move them apart, by as little as possible?</source>
        <translation>要以尽可能小的位移把它们移开吗？</translation>
    </message>
    <message>
        <source>&amp;Separate and Switch</source>
        <translation>移开并切换(&amp;S)</translation>
    </message>
    <message>
        <source>Switch to the Exact Rule</source>
        <translation>切换到精确规则</translation>
    </message>
    <message>
        <source>New Random Start</source>
        <translation>新的随机初始状态</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>The clipboard could not be pasted as balls.</source>
        <translation>无法把剪贴板的内容粘贴为球。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>%1 On</source>
        <translation>开启%1</translation>
    </message>
    <message>
        <source>%1 Off</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Nudge the selection, or pan</source>
        <translation>微移所选对象，或平移视图</translation>
    </message>
    <message>
        <source>Arrow keys; Shift for more</source>
        <translation>方向键；按住 Shift 步幅更大</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Shift or Ctrl and click</source>
        <translation>按住 Shift 或 Ctrl 单击</translation>
    </message>
    <message>
        <source>Rubber band while placing</source>
        <translation>放置时框选</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>按住 Shift 拖动</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>暂停吸附</translation>
    </message>
    <message>
        <source>Hold Ctrl or Alt</source>
        <translation>按住 Ctrl 或 Alt</translation>
    </message>
    <message>
        <source>End a chain of barriers</source>
        <translation>结束连续绘制挡板</translation>
    </message>
    <message>
        <source>Esc, or the right button</source>
        <translation>Esc 或鼠标右键</translation>
    </message>
    <message>
        <source>Part joined ends</source>
        <translation>分开相连的端点</translation>
    </message>
    <message>
        <source>Cancel a drag or a seek; deselect</source>
        <translation>取消拖动或跳转；取消选择</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>关于 Carom</translation>
    </message>
    <message>
        <source>Carom %1

Exact collisions of balls in a box.

Built with Qt, and with QCustomPlot and libimagequant, which are under the GPL, version 3.</source>
        <translation>Carom %1

精确模拟容器中球的碰撞。

基于 Qt 构建，并使用了按 GPL 第 3 版授权的 QCustomPlot 和 libimagequant。

中文由模型翻译。</translation>
    </message>
    <message>
        <source>Scale Arrows</source>
        <translation>缩放箭头</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, or pinch</source>
        <translation>滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button, or two fingers</source>
        <translation>鼠标中键，或双指滑动</translation>
    </message>
    <message>
        <source>user-guide.md</source>
        <extracomment>The page in docs/. Keep it if the guide has no translation.</extracomment>
        <translation>user-guide.zh_CN.md</translation>
    </message>
    <message>
        <source>Back to the canvas from a panel</source>
        <translation>从面板回到画布</translation>
    </message>
    <message>
        <source>Mend Links</source>
        <translation>修复连接</translation>
    </message>
    <message>
        <source>Copied a link of %L1 letters</source>
        <translation>已复制链接，共 %L1 个字符</translation>
    </message>
    <message>
        <source>This scene does not fit in a link.</source>
        <translation>这个场景太大，无法放进链接。</translation>
    </message>
    <message>
        <source>The link could not be opened.</source>
        <translation>无法打开链接。</translation>
    </message>
    <message>
        <source>This browser does not let Carom copy that.</source>
        <translation>这个浏览器不允许 Carom 复制该内容。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Stopped at %1 s.</source>
        <translation>已在 %1 s 停止。</translation>
    </message>
    <message>
        <source>The number of balls must be at least 1.</source>
        <translation>球数至少为 1。</translation>
    </message>
    <message>
        <source>The radius must be above 0 and finite.</source>
        <translation>半径必须是大于 0 的有限值。</translation>
    </message>
    <message>
        <source>The smallest radius must not be above the largest.</source>
        <translation>最小半径不能大于最大半径。</translation>
    </message>
    <message>
        <source>The speed must be from 0 to 1e9 m/s.</source>
        <translation>速率必须在 0 到 1e9 m/s 之间。</translation>
    </message>
    <message>
        <source>The lowest speed must not be above the highest.</source>
        <translation>最小速率不能大于最大速率。</translation>
    </message>
    <message>
        <source>The area fraction must be above 0 and below 1.</source>
        <translation>面积占比必须大于 0 且小于 1。</translation>
    </message>
    <message>
        <source>1 ball</source>
        <translation>1 个球</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation>%1 个球</translation>
    </message>
    <message>
        <source>There is no room for %1 of this size%2%3. Try fewer or smaller balls, or a larger box.</source>
        <translation>空间不足，%2%3放不下这样大小的 %1。请减少球数、缩小球或扩大容器。</translation>
    </message>
    <message>
        <source> beside those in the scene</source>
        <translation>除场景中已有的球外，</translation>
    </message>
    <message>
        <source> among the barriers</source>
        <translation>挡板之间</translation>
    </message>
    <message>
        <source>The %1 would cross the %2 side of the box. Move it, make it smaller or enlarge the box.</source>
        <translation>%1会越过容器的%2边。请移动或缩小它，或扩大容器。</translation>
    </message>
    <message>
        <source>The %1 would cross barrier %2. Move it or make it smaller.</source>
        <translation>%1会穿过挡板 %2。请移动或缩小它。</translation>
    </message>
    <message>
        <source>The %1 would overlap ball %2. Move it or make it smaller.</source>
        <translation>%1会与球 %2 重叠。请移动或缩小它。</translation>
    </message>
    <message>
        <source>The gap must be 0 or more.</source>
        <translation>间隙不能小于 0。</translation>
    </message>
    <message>
        <source>%1 at area fraction %2</source>
        <translation>%1（面积占比 %2）</translation>
    </message>
    <message>
        <source>There is no room for %1 in a square box. Try a lower area fraction.</source>
        <translation>正方形容器中放不下 %1。请降低面积占比。</translation>
    </message>
    <message>
        <source>Gas of %1</source>
        <translation>气体：%1</translation>
    </message>
    <message>
        <source>row</source>
        <translation>这行球</translation>
    </message>
    <message>
        <source>A rack does not fit on one line. Turn 1D mode off.</source>
        <translation>三角球堆无法排在一条直线上。请关闭一维模式。</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>球堆</translation>
    </message>
    <message>
        <source>In 1D mode a grid can have only one row.</source>
        <translation>一维模式下阵列只能有一行。</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>The balls cannot be separated: %1. Enlarge the box or remove some balls.</source>
        <translation>无法把球分开：%1。请扩大容器或删除一些球。</translation>
    </message>
    <message>
        <source>in a row they are %1 m long, and the box is %2 m wide where they are</source>
        <translation>它们排成一行长 %1 m，而容器在该处宽 %2 m</translation>
    </message>
    <message>
        <source>in a row they are %1 m long, and the box is %2 m wide</source>
        <translation>它们排成一行长 %1 m，而容器宽 %2 m</translation>
    </message>
    <message>
        <source>they would cover %1% of the box</source>
        <translation>它们将占容器面积的 %1%</translation>
    </message>
    <message>
        <source>the barriers leave no room for ball %1</source>
        <translation>挡板之间容不下球 %1</translation>
    </message>
    <message>
        <source>no arrangement was found in which they fit</source>
        <translation>找不到能容纳它们的排列</translation>
    </message>
    <message>
        <source>Separating the balls was cancelled.</source>
        <translation>已取消把球分开。</translation>
    </message>
    <message>
        <source>The exact rule cannot start.</source>
        <translation>精确规则无法开始。</translation>
    </message>
    <message>
        <source>There are more such problems.</source>
        <translation>还有更多此类问题。</translation>
    </message>
    <message>
        <source>The rule stopped in tick %1: ball %2 lies in a heap with too many pairs to handle one by one. Separate the balls first.</source>
        <translation>规则在第 %1 步停止：球 %2 所在的球堆中球对太多，无法逐一处理。请先把球分开。</translation>
    </message>
    <message>
        <source>The rule blew up in tick %1, at %2 s: the speed or position of ball %3 grew too large to stay finite.</source>
        <translation>规则在第 %1 步（%2 s）发散：球 %3 的速率或位置过大，已不是有限值。</translation>
    </message>
    <message>
        <source>A classic rule cannot run &quot;%1&quot;, which %2 uses. Choose the exact rule.</source>
        <translation>%2 使用了“%1”，经典规则无法运行。请选择精确规则。</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>its name is empty or not valid UTF-8</source>
        <translation>文件名为空或不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在的文件夹不存在</translation>
    </message>
    <message>
        <source>it is not writable</source>
        <translation>没有写入权限</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>this row of numbers comes before the header; move the header above it</source>
        <translation>这行数字位于表头之前；请把表头移到它上方</translation>
    </message>
    <message>
        <source>the text above the header is ignored: %1</source>
        <translation>已忽略表头上方的文字：%1</translation>
    </message>
    <message>
        <source>the row %1 is ignored as a summary; if it is a ball, rename it</source>
        <translation>%1 这一行被视为汇总行而忽略；如果它是球，请改名</translation>
    </message>
    <message>
        <source>the ids start at 0 and Carom&apos;s at 1, so each id is raised by 1</source>
        <translation>文件的编号从 0 开始，而 Carom 从 1 开始，因此每个编号都加了 1</translation>
    </message>
    <message>
        <source>the row has %1 cell for %2 columns%3</source>
        <translation>该行有 %1 个单元格，而表有 %2 列%3</translation>
    </message>
    <message>
        <source>the row has %1 cells for %2 columns%3</source>
        <translation>该行有 %1 个单元格，而表有 %2 列%3</translation>
    </message>
    <message>
        <source>; a cell that holds a comma, also a decimal one, needs quotes</source>
        <translation>；含逗号（包括用作小数点的逗号）的单元格需要加引号</translation>
    </message>
    <message>
        <source>; a cell has no heading</source>
        <translation>；有单元格没有列标题</translation>
    </message>
    <message>
        <source>; the file may be cut short</source>
        <translation>；文件可能不完整</translation>
    </message>
    <message>
        <source>, starting with %1</source>
        <translation>，该行以 %1 开头</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1 or a name such as navy, not %2</source>
        <translation>%1，或 navy 这样的名称，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 必须是 true 或 false，不能是 %2</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1，不能是 %2</translation>
    </message>
    <message>
        <source>found no header that names the columns x, y and radius</source>
        <translation>找不到含 x、y 和 radius 列的表头</translation>
    </message>
    <message>
        <source>the table has no balls</source>
        <translation>表中没有球</translation>
    </message>
    <message>
        <source>the count on line %1 is %2, but more balls follow</source>
        <translation>第 %1 行的球数是 %2，但后面还有更多的球</translation>
    </message>
    <message>
        <source>the text after the last ball is ignored: %1</source>
        <translation>已忽略最后一个球之后的文字：%1</translation>
    </message>
    <message>
        <source>the count on line %1 is %2, but the file ends after %3 of them</source>
        <translation>第 %1 行的球数是 %2，但文件在 %3 个球之后就结束了</translation>
    </message>
    <message>
        <source>the text above the count is ignored: %1</source>
        <translation>已忽略球数上方的文字：%1</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>球数</translation>
    </message>
    <message>
        <source>a particle file starts with the number of balls, not %1</source>
        <translation>粒子文件应以球数开头，不能是 %1</translation>
    </message>
    <message>
        <source>this is no scene, ball table or particle file: found no &quot;{&quot;, no header with x, y and radius, and no count of balls</source>
        <translation>这不是场景、球表或粒子文件：找不到“{”、含 x、y 和 radius 的表头，也找不到球数</translation>
    </message>
    <message>
        <source>a ball needs 9 numbers (x y vx vy radius mass r g b), but the line has %1</source>
        <translation>每个球需要 9 个数 (x y vx vy radius mass r g b)，但该行有 %1 个</translation>
    </message>
    <message>
        <source>the colour value %1 must be a whole number from 0 to 255, not %2</source>
        <translation>颜色分量 %1 必须是 0 到 255 的整数，不能是 %2</translation>
    </message>
    <message>
        <source>the unit in %1 is not known</source>
        <translation>无法识别 %1 中的单位</translation>
    </message>
    <message>
        <source>the frame at %1 must come 1e-15 s or more after the last, and within 1e15 s of the first</source>
        <translation>时刻 %1 的帧必须比上一帧至少晚 1e-15 s，且与第一帧相差不超过 1e15 s</translation>
    </message>
    <message>
        <source>the %1 does not fit the positions in the file&apos;s unit, so it is taken as metres</source>
        <translation>按文件的单位，%1与位置不符，因此按米处理</translation>
    </message>
    <message>
        <source>box</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>the balls lie around the origin, so that is taken as the middle of the box, and all positions are shifted by half the box</source>
        <translation>球分布在原点周围，因此以原点为容器中心，所有位置都平移了半个容器</translation>
    </message>
    <message>
        <source>a radius, mass or size comes to %1; it must be from 1e-15 to 1e15</source>
        <translation>某个半径、质量或尺寸为 %1；必须在 1e-15 到 1e15 之间</translation>
    </message>
    <message>
        <source>ball %1 changes its %2, so its collisions are not judged unless you give one</source>
        <translation>球 %1 的%2在变化，除非给出一个值，否则不检查它的碰撞</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>most balls are outside the box, which starts at (0, 0); they range from (%1, %2) to (%3, %4)</source>
        <translation>多数球位于从 (0, 0) 起的容器之外；它们的范围是 (%1, %2) 到 (%3, %4)</translation>
    </message>
    <message>
        <source>the recording has no rows with a position</source>
        <translation>运动记录中没有含位置的行</translation>
    </message>
    <message>
        <source>only %1 of the %2 tracks have any position</source>
        <translation>%2 条轨迹中只有 %1 条含有位置</translation>
    </message>
    <message>
        <source>%1 is %2, past the limit of 1e15, so the recording ends before this frame</source>
        <translation>%1 为 %2，超过上限 1e15，因此运动记录在此帧之前结束</translation>
    </message>
    <message>
        <source>%1 is %2, past the limit of 1e15</source>
        <translation>%1 为 %2，超过上限 1e15</translation>
    </message>
    <message>
        <source>the row %1 is ignored as a summary</source>
        <translation>%1 这一行被视为汇总行而忽略</translation>
    </message>
    <message>
        <source>the last row is cut short, and is ignored</source>
        <translation>最后一行不完整，已忽略</translation>
    </message>
    <message>
        <source>the id is empty</source>
        <translation>编号为空</translation>
    </message>
    <message>
        <source>the recording has more positions than the limit of 50,000,000</source>
        <translation>运动记录中的位置数超过上限 50,000,000</translation>
    </message>
    <message>
        <source>a ball is at (%1, %2); it is taken to be absent, here and in any such row</source>
        <translation>有球位于 (%1, %2)；此行及类似各行都按该球不存在处理</translation>
    </message>
    <message>
        <source>the time of ball %1 goes back from %2 to %3; a file holds one run, in order</source>
        <translation>球 %1 的时间从 %2 倒退到 %3；一个文件只能按顺序记录一次运行</translation>
    </message>
    <message>
        <source>ball %1 is in two places at time %2; add a header such as time,id,x,y</source>
        <translation>球 %1 在时刻 %2 有两个位置；请添加表头，如 time,id,x,y</translation>
    </message>
    <message>
        <source>ball %1 is in two places at time %2; give each ball an id, and the time more digits</source>
        <translation>球 %1 在时刻 %2 有两个位置；请给每个球编号，并增加时间的位数</translation>
    </message>
    <message>
        <source>a velocity is missing, so all are worked out from the positions</source>
        <translation>缺少一个速度，因此所有速度都由位置求出</translation>
    </message>
    <message>
        <source>%1 must be at least 1e-15, not %2</source>
        <translation>%1 至少为 1e-15，不能是 %2</translation>
    </message>
    <message>
        <source>there is no rule %1; the rules are %2</source>
        <translation>没有名为 %1 的规则；可用的规则有 %2</translation>
    </message>
    <message>
        <source>line %1, %2 %3</source>
        <translation>第 %1 行，%2 %3</translation>
    </message>
    <message>
        <source>duplicate id; the %1 on line %2 has it too</source>
        <translation>编号重复；第 %2 行的%1也用了它</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>id must be a whole number from 1 to 9007199254740991</source>
        <translation>id 必须是 1 到 9007199254740991 的整数</translation>
    </message>
    <message>
        <source>color must be #rrggbb or #rrggbbaa</source>
        <translation>color 必须是 #rrggbb 或 #rrggbbaa</translation>
    </message>
    <message>
        <source>a ball table holds no box, so it gets one of %1 x %2 m that just holds the balls; --box WxH gives another</source>
        <translation>球表不含容器，因此使用恰好容纳这些球的 %1 x %2 m 容器；可用 --box WxH 另行指定</translation>
    </message>
    <message>
        <source>the unit in %1 is not known for %2, which is a plain ratio</source>
        <translation>%1 中的单位不适用于 %2，它是没有单位的比值</translation>
    </message>
    <message>
        <source>the unit in %1 is not known for %2; use one such as %3</source>
        <translation>%1 中的单位不适用于 %2；请使用 %3 等单位</translation>
    </message>
    <message>
        <source>the header has no %1 column; it needs x, y and radius or diameter</source>
        <translation>表头没有 %1 列；需要 x、y，以及 radius 或 diameter</translation>
    </message>
    <message>
        <source>the header has two columns for %1</source>
        <translation>表头有两个 %1 列</translation>
    </message>
    <message>
        <source>the unknown column %1 is ignored</source>
        <translation>已忽略未知的列 %1</translation>
    </message>
    <message>
        <source>the unit %1 differs from the one in the header</source>
        <translation>单位 %1 与表头中的不同</translation>
    </message>
    <message>
        <source>all rows have the same time, and a recording needs two frames or more</source>
        <translation>所有行的时间都相同，而运动记录至少需要两帧</translation>
    </message>
    <message>
        <source>ball %1 has no radius; give --radius</source>
        <translation>球 %1 没有半径；请填写 --radius</translation>
    </message>
    <message>
        <source>there is not enough memory to read the file</source>
        <translation>内存不足，无法读取文件</translation>
    </message>
    <message>
        <source>the box starts at (0, 0), so the whole table was shifted by (%1, %2) m</source>
        <translation>容器从 (0, 0) 起，因此整张表平移了 (%1, %2) m</translation>
    </message>
    <message>
        <source>the row has more cells than the limit of 16,384</source>
        <translation>该行的单元格数超过上限 16,384</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut short</source>
        <translation>引号没有闭合；文件可能不完整</translation>
    </message>
    <message>
        <source>a comma stands before the closing bracket; remove that comma</source>
        <translation>右括号前多了一个逗号；请删除它</translation>
    </message>
    <message>
        <source>expected a finite number such as 0.5, text in straight double quotes, true or false; a scene has no NaN, Infinity or units</source>
        <translation>此处应为有限的数（如 0.5）、用半角双引号括起的文字、true 或 false；场景中不能有 NaN、Infinity 或单位</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数值太大</translation>
    </message>
    <message>
        <source>a closing quote is missing; inside quotes, write a line break as \n and a tab as \t</source>
        <translation>缺少右引号；在引号内，换行应写作 \n，制表符应写作 \t</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled, as in &quot;a\\b&quot;</source>
        <translation>文字中的反斜杠必须写两次，如 &quot;a\\b&quot;</translation>
    </message>
    <message>
        <source>the text ends here, or holds a zero byte</source>
        <translation>文本在此结束，或含有零字节</translation>
    </message>
    <message>
        <source>there is more after the end of the scene; is a closing bracket too early?</source>
        <translation>场景结束之后还有内容；是不是右括号写早了？</translation>
    </message>
    <message>
        <source>a number has a comma in it; write a decimal point and no thousands separator, as in 1250.5</source>
        <translation>数中含有逗号；请使用小数点，不要用千位分隔符，如 1250.5</translation>
    </message>
    <message>
        <source>there is a comma too many</source>
        <translation>多了一个逗号</translation>
    </message>
    <message>
        <source>expected a key in straight double quotes, such as &quot;radius&quot;</source>
        <translation>此处应为用半角双引号括起的键，如 &quot;radius&quot;</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>键后面缺少冒号</translation>
    </message>
    <message>
        <source>a value is missing, or there is a comma too many</source>
        <translation>缺少值，或多了一个逗号</translation>
    </message>
    <message>
        <source>a number has a space in it or a needless 0 before it, or a comma is missing</source>
        <translation>数中有空格或多余的前导 0，或缺少逗号</translation>
    </message>
    <message>
        <source>a list that opens with [ must close with ]</source>
        <translation>以 [ 开始的列表必须以 ] 结束</translation>
    </message>
    <message>
        <source>an object that opens with { must close with }</source>
        <translation>以 { 开始的对象必须以 } 结束</translation>
    </message>
    <message>
        <source>a scene cannot hold comments; remove this one, or move its text to &quot;notes&quot;</source>
        <translation>场景中不能有注释；请删除它，或把文字移到 &quot;notes&quot; 中</translation>
    </message>
    <message>
        <source>a special character, such as a curly quote or a no-break space, stands outside the quotes</source>
        <translation>引号之外有特殊字符，如全角标点、弯引号或不换行空格</translation>
    </message>
    <message>
        <source>a comma is missing before this</source>
        <translation>此处之前缺少逗号</translation>
    </message>
    <message>
        <source>; a unit belongs in a table&apos;s header, as in &quot;x (cm)&quot;</source>
        <translation>；单位应写在表头中，如 &quot;x (cm)&quot;</translation>
    </message>
    <message>
        <source>%1 must be a number, not %2</source>
        <translation>%1 必须是数，不能是 %2</translation>
    </message>
    <message>
        <source>%1 is too large or too small for a number: %2</source>
        <translation>%1 的数值过大或过小：%2</translation>
    </message>
    <message>
        <source>%1 is ambiguous: its %2 could be a decimal mark or a thousands separator. Leave out thousands separators; if it is a decimal, add a 0 at its end</source>
        <translation>%1 有歧义：其中的%2可能是小数点，也可能是千位分隔符。请去掉千位分隔符；如果是小数，请在末尾加一个 0</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>there is no encoding %1</source>
        <translation>没有名为 %1 的编码</translation>
    </message>
    <message>
        <source>a row or value is longer than the limit of 16 MiB; is a closing quote missing?</source>
        <translation>某行或某个值的长度超过上限 16 MiB；是不是缺少右引号？</translation>
    </message>
    <message>
        <source>this is a workbook or an archive; save the table as CSV</source>
        <translation>这是工作簿或压缩包；请把表格另存为 CSV</translation>
    </message>
    <message>
        <source>further warnings are left out</source>
        <translation>其余警告已省略</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>m, cm, mm, km, in or ft</source>
        <translation>m、cm、mm、km、in 或 ft</translation>
    </message>
    <message>
        <source>m/s, cm/s, km/h or mph</source>
        <translation>m/s、cm/s、km/h 或 mph</translation>
    </message>
    <message>
        <source>s, ms, min or h</source>
        <translation>s、ms、min 或 h</translation>
    </message>
    <message>
        <source>deg or rad</source>
        <translation>deg 或 rad</translation>
    </message>
    <message>
        <source>rad, deg or rev</source>
        <translation>rad、deg 或 rev</translation>
    </message>
    <message>
        <source>rad/s, deg/s or rpm</source>
        <translation>rad/s、deg/s 或 rpm</translation>
    </message>
    <message>
        <source>m/s^2 or ft/s^2</source>
        <translation>m/s^2 或 ft/s^2</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: %2</source>
        <translation>运行在 %1 s 停止：%2</translation>
    </message>
    <message>
        <source>a run of %1 s in steps of %2 s has more frames than the limit of 100,000,000</source>
        <translation>以 %2 s 为步长运行 %1 s，帧数超过上限 100,000,000</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of 16 MiB</source>
        <translation>%1的长度超过上限 16 MiB</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8</source>
        <translation>%1不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>the name of the random start</source>
        <translation>随机初始状态的名称</translation>
    </message>
    <message>
        <source>not saved, as it could not be opened again</source>
        <translation>未保存，因为保存后将无法再打开</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>%1 wall</source>
        <translation>%1壁</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>The row of %1 balls from %2 to %3</source>
        <translation>从 %2 到 %3 的这一行 %1 个球</translation>
    </message>
    <message>
        <source>%1 is wedged between the %2 and %3 walls: motion in that direction will lock and lose its energy, or make millions of collisions.</source>
        <translation>%1 卡在%2壁和%3壁之间：该方向的运动会被锁定并损失能量，或引起数百万次碰撞。</translation>
    </message>
    <message>
        <source>Ball %1 moves %2 m in a tick, more than its own width, so this rule may let it pass through others.</source>
        <translation>球 %1 每步移动 %2 m，超过自身直径，此规则可能让它穿过其他球。</translation>
    </message>
    <message>
        <source>The %1 is %2; it must be %3.</source>
        <translation>%1为 %2；必须%3。</translation>
    </message>
    <message>
        <source>The radius is %1 m; it must be at least 1e-7 of the box&apos;s longer side, which is %2 m.</source>
        <translation>半径为 %1 m；至少应为容器长边的 1e-7，即 %2 m。</translation>
    </message>
    <message>
        <source>The radius is %1 m; it must be at most %2 m for the ball to fit the box.</source>
        <translation>半径为 %1 m；不能超过 %2 m，否则容器放不下这个球。</translation>
    </message>
    <message>
        <source>The length is %1 m; it must be at least %2 m, so move its ends apart.</source>
        <translation>长度为 %1 m；至少应为 %2 m，请把两端拉开。</translation>
    </message>
    <message>
        <source>The speed is %1 m/s; it must be at most 1e9 m/s.</source>
        <translation>速率为 %1 m/s；不能超过 1e9 m/s。</translation>
    </message>
    <message>
        <source>The mass that the mass law gives is %1 kg; it must be from 1e-30 to 1e30 kg.</source>
        <translation>质量公式给出的质量为 %1 kg；必须在 1e-30 到 1e30 kg 之间。</translation>
    </message>
    <message>
        <source>The spin is %1 rad/s; it must move the rim at 1e9 m/s or less.</source>
        <translation>角速度为 %1 rad/s；边缘的线速度不能超过 1e9 m/s。</translation>
    </message>
    <message>
        <source>The stored energy is %1 J; it must give the ball 1e9 m/s or less.</source>
        <translation>储能为 %1 J；它使球获得的速率不能超过 1e9 m/s。</translation>
    </message>
    <message>
        <source>The speed is %1 m/s; it must be 0, as the ball is pinned.</source>
        <translation>速率为 %1 m/s；球已固定，速率必须为 0。</translation>
    </message>
    <message>
        <source>The spin is %1 rad/s; it must be 0, as the ball is pinned.</source>
        <translation>角速度为 %1 rad/s；球已固定，角速度必须为 0。</translation>
    </message>
    <message>
        <source>The id is %1; it must be at most %2.</source>
        <translation>编号为 %1；不能超过 %2。</translation>
    </message>
    <message>
        <source>finite</source>
        <translation>是有限值</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>在 0 到 1 之间</translation>
    </message>
    <message>
        <source>from 0 to 10</source>
        <translation>在 0 到 10 之间</translation>
    </message>
    <message>
        <source>above 0 and finite</source>
        <translation>是大于 0 的有限值</translation>
    </message>
    <message>
        <source>from 1e-9 to 1e9 m</source>
        <translation>在 1e-9 到 1e9 m 之间</translation>
    </message>
    <message>
        <source>from -1e9 to 1e9</source>
        <translation>在 -1e9 到 1e9 之间</translation>
    </message>
    <message>
        <source>position&apos;s x</source>
        <translation>位置的 x 坐标</translation>
    </message>
    <message>
        <source>position&apos;s y</source>
        <translation>位置的 y 坐标</translation>
    </message>
    <message>
        <source>velocity&apos;s x</source>
        <translation>速度的 x 分量</translation>
    </message>
    <message>
        <source>velocity&apos;s y</source>
        <translation>速度的 y 分量</translation>
    </message>
    <message>
        <source>from 1e-30 to 1e30 kg</source>
        <translation>在 1e-30 到 1e30 kg 之间</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>from 1e-6 to 1e15</source>
        <translation>在 1e-6 到 1e15 之间</translation>
    </message>
    <message>
        <source>inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>0 or more, and finite</source>
        <translation>是不小于 0 的有限值</translation>
    </message>
    <message>
        <source>stored energy</source>
        <translation>储能</translation>
    </message>
    <message>
        <source>box width</source>
        <translation>容器宽度</translation>
    </message>
    <message>
        <source>box height</source>
        <translation>容器高度</translation>
    </message>
    <message>
        <source>restitution between balls</source>
        <translation>球与球之间的恢复系数</translation>
    </message>
    <message>
        <source>restitution at the walls</source>
        <translation>器壁处的恢复系数</translation>
    </message>
    <message>
        <source>gravity along x</source>
        <translation>沿 x 的重力加速度</translation>
    </message>
    <message>
        <source>gravity along y</source>
        <translation>沿 y 的重力加速度</translation>
    </message>
    <message>
        <source>friction between balls</source>
        <translation>球与球之间的动摩擦因数</translation>
    </message>
    <message>
        <source>friction at the walls</source>
        <translation>器壁处的动摩擦因数</translation>
    </message>
    <message>
        <source>frame step</source>
        <translation>帧间隔</translation>
    </message>
    <message>
        <source>mass law&apos;s power</source>
        <translation>质量公式的指数</translation>
    </message>
    <message>
        <source>mass law&apos;s coefficient</source>
        <translation>质量公式的系数</translation>
    </message>
    <message>
        <source>There is no rule named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的规则。</translation>
    </message>
    <message>
        <source>there is not enough memory for this picture</source>
        <translation>内存不足，无法生成这张图片</translation>
    </message>
    <message>
        <source>there is not enough memory for a movie of this size</source>
        <translation>内存不足，无法生成这种尺寸的动画</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>用引号括起的文字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>文字 %1</translation>
    </message>
    <message>
        <source>binary data</source>
        <translation>二进制数据</translation>
    </message>
    <message>
        <source>the key %1 appears twice</source>
        <translation>键 %1 出现了两次</translation>
    </message>
    <message>
        <source>the file is cut short: it ends in the middle of the scene</source>
        <translation>文件不完整：它在场景中间就结束了</translation>
    </message>
    <message>
        <source>not valid JSON after %1: %2</source>
        <translation>%1 之后不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>数 %1</translation>
    </message>
    <message>
        <source>this is no Carom scene: its format is %1, not %2</source>
        <translation>这不是 Carom 场景：它的格式是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1, not %1</source>
        <translation>版本必须是不小于 1 的整数，不能是 %1</translation>
    </message>
    <message>
        <source>the file has version %1, from a newer Carom; this one reads up to version %2</source>
        <translation>文件的版本为 %1，来自更新的 Carom；本程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>%1 must be an object in { }, not %2</source>
        <translation>%1必须是用 { } 括起的对象，不能是%2</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 必须是%2，不能是%3</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of 32 levels</source>
        <translation>嵌套深度超过上限 32 层</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>; there is an unknown key %1</source>
        <translation>；另有一个未知的键 %1</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>缺少键 %1</translation>
    </message>
    <message>
        <source>there is more after the end of the scene</source>
        <translation>场景结束之后还有内容</translation>
    </message>
    <message>
        <source>from 1e-30 to 1e30 s</source>
        <translation>在 1e-30 到 1e30 s 之间</translation>
    </message>
    <message>
        <source>arrows&apos; scale</source>
        <translation>箭头的比例</translation>
    </message>
    <message>
        <source>the text is not %1; name its encoding (--encoding), or save it as UTF-8</source>
        <translation>文本不是 %1 编码；请指定它的编码（--encoding），或将其另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 (in line %2, %3)</source>
        <translation>%1（第 %2 行：%3）</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark and needs --encoding</source>
        <translation>这不是文本文件，或者是没有字节顺序标记的 UTF-16 文本，需要用 --encoding 指定</translation>
    </message>
    <message>
        <source>the ball has a speed, but its direction is empty</source>
        <translation>这个球有速率，但方向为空</translation>
    </message>
    <message>
        <source>the unknown key %1 is kept, but has no effect</source>
        <translation>未知的键 %1 会保留，但不起作用</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>每个%1</translation>
    </message>
    <message>
        <source>the column %1 looks like motion, but gives no velocity; name the columns vx and vy, or speed and direction</source>
        <translation>列 %1 似乎表示运动，却无法得出速度；请把列名改为 vx 和 vy，或 speed 和 direction</translation>
    </message>
    <message>
        <source>the directions under %1 could be degrees or radians; add (deg) or (rad) to the heading</source>
        <translation>%1 列中的方向可能是度，也可能是弧度；请在列名后加上 (deg) 或 (rad)</translation>
    </message>
    <message>
        <source>the directions under %1 are read as degrees, anticlockwise from x</source>
        <translation>%1 列中的方向按度读取，从 x 轴起逆时针为正</translation>
    </message>
    <message>
        <source>two %1 have the id %2</source>
        <translation>有两个%1的编号都是 %2</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>there are more %1 than the limit of %2</source>
        <translation>%1数超过上限 %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>The scene is too large: %1.</source>
        <translation>场景过大：%1。</translation>
    </message>
    <message>
        <source>kg, g, mg, t, lb, oz or u</source>
        <translation>kg、g、mg、t、lb、oz 或 u</translation>
    </message>
    <message>
        <source>J, kJ, eV or MeV</source>
        <translation>J、kJ、eV 或 MeV</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>A class set has from 1 to 200 sheets.</source>
        <translation>全班题组须有 1 到 200 份。</translation>
    </message>
    <message>
        <source>A class set needs a given that varies, and a quantity to ask for.</source>
        <translation>全班题组需要一个变化的已知量和一个待求量。</translation>
    </message>
    <message>
        <source>%1: the step must be above 0.</source>
        <translation>%1：步长必须大于 0。</translation>
    </message>
    <message>
        <source>These ranges give only %1 different sheets. Widen one, take a smaller step, or vary another given.</source>
        <translation>这些范围只能得到 %1 份不同的题。请扩大范围、减小步长，或再改变一个已知量。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 draws have a collision and an answer. Choose ranges in which the balls meet, or fewer sheets.</source>
        <translation>抽取的 %2 组数据中只有 %1 组发生碰撞并有答案。请选择能使球相碰的范围，或减少份数。</translation>
    </message>
    <message>
        <source>from 0 to 1e9 m/s</source>
        <translation>在 0 到 1e9 m/s 之间</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>sideways offset</source>
        <translation>横向偏移</translation>
    </message>
    <message>
        <source>There is no input named %1. The nearest are %2.</source>
        <translation>没有名为 %1 的输入量。最接近的是 %2。</translation>
    </message>
    <message>
        <source>Several objects are named %1. Say %2 or %3.</source>
        <translation>有多个对象名为 %1。请改用 %2 或 %3。</translation>
    </message>
    <message>
        <source>%1 is not an output, or arithmetic on outputs such as %2.</source>
        <translation>%1 既不是输出量，也不是像 %2 这样的输出量算式。</translation>
    </message>
    <message>
        <source>An output may have at most %1 characters.</source>
        <translation>输出量最多 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 has an extreme inside another.</source>
        <translation>%1 中的极值不能嵌套。</translation>
    </message>
    <message>
        <source>deflection</source>
        <translation>偏转角</translation>
    </message>
    <message>
        <source>momentum&apos;s x</source>
        <translation>动量的 x 分量</translation>
    </message>
    <message>
        <source>momentum&apos;s y</source>
        <translation>动量的 y 分量</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>mean force</source>
        <translation>平均作用力</translation>
    </message>
    <message>
        <source>contact time</source>
        <translation>接触时间</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>energy lost</source>
        <translation>损失的能量</translation>
    </message>
    <message>
        <source>rotational energy</source>
        <translation>转动动能</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>pair collisions</source>
        <translation>两球碰撞次数</translation>
    </message>
    <message>
        <source>wall hits</source>
        <translation>撞壁次数</translation>
    </message>
    <message>
        <source>There is no output named %1. The nearest are %2.</source>
        <translation>没有名为 %1 的输出量。最接近的是 %2。</translation>
    </message>
    <message>
        <source>There must be from 1 to 3 unknowns.</source>
        <translation>未知量必须是 1 到 3 个。</translation>
    </message>
    <message>
        <source>It takes as many conditions as unknowns to fix them. Unknowns: %1. Conditions: %2.</source>
        <translation>条件的个数必须等于未知量的个数。未知量：%1。条件：%2。</translation>
    </message>
    <message>
        <source>%1 needs at least 2 values.</source>
        <translation>%1 至少需要 2 个取值。</translation>
    </message>
    <message>
        <source>%1 cannot pass 0 in equal ratios.</source>
        <translation>%1 按等比取值时不能经过 0。</translation>
    </message>
    <message>
        <source>The sweep has more trials than the limit of 1,000,000.</source>
        <translation>扫描的试验次数超过了 1000000 次的上限。</translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation>%1 被重复改变。</translation>
    </message>
    <message>
        <source>%1 needs to know how long the collision lasts or how far it crushes: set contact.time or contact.crush.</source>
        <translation>%1 需要知道碰撞持续多久或压缩多少：请设置 contact.time 或 contact.crush。</translation>
    </message>
    <message>
        <source>N, kN or lbf</source>
        <translation>N、kN 或 lbf</translation>
    </message>
    <message>
        <source>The contact has both a time and a crush; give one, as the other follows.</source>
        <translation>接触时间和压缩距离不能同时给出；给出一个，另一个即可算出。</translation>
    </message>
    <message>
        <source>crush</source>
        <translation>压缩距离</translation>
    </message>
    <message>
        <source>this is a loop&apos;s log, and it gives no radius; give one in the unit of its positions, as in --radius 20, or one for each ball, as in --radius 20,15</source>
        <translation>这是循环输出的日志，但没有给出半径；请按位置的单位给出一个半径，如 --radius 20，或为每个球各给一个，如 --radius 20,15</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 列</translation>
    </message>
    <message>
        <source>Say which is which with --time COLUMN or --frame-step DT, and --track X or --track X,Y for each ball</source>
        <translation>请用 --time 列 或 --frame-step DT，并为每个球用 --track X 或 --track X,Y 指明各列的含义</translation>
    </message>
    <message>
        <source>Say which is which, with a --track for each ball, as in %1</source>
        <translation>请指明各列的含义，每个球一个 --track，例如 %1</translation>
    </message>
    <message>
        <source>%1. The columns are %2. %3</source>
        <translation>%1。各列为 %2。%3</translation>
    </message>
    <message>
        <source>%1. The columns are %2</source>
        <translation>%1。各列为 %2</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>没有 %1 这一列</translation>
    </message>
    <message>
        <source>several columns are called %1, so give its number</source>
        <translation>有多列名为 %1，请改用列号</translation>
    </message>
    <message>
        <source>%1 is a velocity or an acceleration, and a track needs positions</source>
        <translation>%1 是速度或加速度，而轨迹需要的是位置</translation>
    </message>
    <message>
        <source>column %1 is chosen twice</source>
        <translation>第 %1 列被选了两次</translation>
    </message>
    <message>
        <source>either every track has a y, or none has</source>
        <translation>各条轨迹要么都有 y，要么都没有</translation>
    </message>
    <message>
        <source>give one time column for all tracks, or one for each</source>
        <translation>请为所有轨迹指定同一个时间列，或为每条轨迹各指定一个</translation>
    </message>
    <message>
        <source>no column is known to be the time; give --time, or --frame-step if each row is a frame</source>
        <translation>不知道哪一列是时间；请给出 --time，若每行是一帧则给出 --frame-step</translation>
    </message>
    <message>
        <source>one track is timed in seconds, and another in frames</source>
        <translation>一条轨迹以秒计时，另一条却以帧计时</translation>
    </message>
    <message>
        <source>it is not clear whose position %1 is</source>
        <translation>不清楚 %1 是哪个物体的位置</translation>
    </message>
    <message>
        <source>it is not clear what %1 is</source>
        <translation>不清楚 %1 是什么</translation>
    </message>
    <message>
        <source>no header names the columns</source>
        <translation>没有表头说明各列的含义</translation>
    </message>
    <message>
        <source>no header names the columns, and column %1 is a velocity</source>
        <translation>没有表头说明各列的含义，而且第 %1 列是速度</translation>
    </message>
    <message>
        <source>the header has no x or y column</source>
        <translation>表头中没有 x 列或 y 列</translation>
    </message>
    <message>
        <source>the header has no time column</source>
        <translation>表头中没有时间列</translation>
    </message>
    <message>
        <source>the span holds fewer than two frames; the times run from %1 to %2</source>
        <translation>所选时段不足两帧；时间范围是 %1 到 %2</translation>
    </message>
    <message>
        <source>there is no track %1 to reverse; they go from 1 to %2</source>
        <translation>没有可反向的第 %1 条轨迹；轨迹编号为 1 到 %2</translation>
    </message>
    <message>
        <source>%1 gives %2 values, and the number of balls is %3; give one for all, or one for each, or choose the balls&apos; columns with --track</source>
        <translation>%1 给出了 %2 个值，而球有 %3 个；请给出一个共用的值，或为每个球各给一个，或用 --track 选择各球的列</translation>
    </message>
    <message>
        <source>this is a Tracker project, not a table; open it in Tracker, and export x and y of the point masses with File &gt; Export &gt; Data File</source>
        <translation>这是 Tracker 的工程文件，不是表格；请在 Tracker 中打开它，用“文件 &gt; 导出 &gt; 数据文件”导出各质点的 x 和 y</translation>
    </message>
    <message>
        <source>this is JSON Lines, not a table; write CSV instead, with a header such as time,id,x,y and a row for each ball and frame</source>
        <translation>这是 JSON Lines，不是表格；请改写为 CSV，表头如 time,id,x,y，每个球的每一帧占一行</translation>
    </message>
    <message>
        <source>this looks like output pasted from a console, with labels among the numbers; write a CSV file instead, with a header such as time,id,x,y and only numbers below it</source>
        <translation>这像是从控制台粘贴的输出，数字之间夹有标签；请改写为 CSV 文件，表头如 time,id,x,y，其下只有数字</translation>
    </message>
    <message>
        <source>the row lacks some cells, and between spaces it is not clear which; export the file with commas or tabs</source>
        <translation>这一行缺少一些单元格，而用空格分隔时无法判断缺的是哪些；请用逗号或制表符导出文件</translation>
    </message>
    <message>
        <source>found no rows of numbers; a recording is a table of times and positions</source>
        <translation>没有找到数字行；运动记录应是时间和位置的表格</translation>
    </message>
    <message>
        <source>net tension</source>
        <translation>拉力的合力</translation>
    </message>
    <message>
        <source>net spring force</source>
        <translation>弹簧弹力的合力</translation>
    </message>
    <message>
        <source>net normal force</source>
        <translation>支持力的合力</translation>
    </message>
    <message>
        <source>net friction</source>
        <translation>摩擦力的合力</translation>
    </message>
    <message>
        <source>spring energy</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>the kind must be &quot;string&quot;, &quot;rod&quot;, &quot;spring&quot; or &quot;bumper&quot;, not %1</source>
        <translation>种类必须是 &quot;string&quot;、&quot;rod&quot;、&quot;spring&quot; 或 &quot;bumper&quot;，而不是 %1</translation>
    </message>
    <message>
        <source>; a link ends at the ball &quot;other&quot;, or at the point &quot;x&quot; and &quot;y&quot;</source>
        <translation>；连接的另一端是球 &quot;other&quot;，或点 &quot;x&quot; 和 &quot;y&quot;</translation>
    </message>
    <message>
        <source>N/m, N/cm or kN/m</source>
        <translation>N/m、N/cm 或 kN/m</translation>
    </message>
    <message>
        <source>%1 is too stiff for ball %2: a stretch by its length would give over 1e9 m/s. Use a rod instead.</source>
        <translation>%1 对球 %2 来说太硬：伸长量等于其长度时，速度会超过 1e9 m/s。请改用杆。</translation>
    </message>
    <message>
        <source>%1 would change the velocity of ball %2 by more than the limit of 1e9 m/s.</source>
        <translation>%1 会使球 %2 的速度变化超过 1e9 m/s 的上限。</translation>
    </message>
    <message>
        <source>%1 names ball %2, which the scene does not have.</source>
        <translation>%1 指向球 %2，但场景中没有这个球。</translation>
    </message>
    <message>
        <source>%1 is a rod of %2 m, but its ends start %3 m apart.</source>
        <translation>%1 是长 %2 m 的杆，但开始时两端相距 %3 m。</translation>
    </message>
    <message>
        <source>%1 is a string of %2 m, too short for ends that start %3 m apart.</source>
        <translation>%1 是长 %2 m 的绳，而开始时两端相距 %3 m，绳太短。</translation>
    </message>
    <message>
        <source>%1 is no spring or bumper, so its stiffness has no effect.</source>
        <translation>%1 不是弹簧或缓冲簧，所以它的劲度系数不起作用。</translation>
    </message>
    <message>
        <source>%1 is no string, so its restitution has no effect.</source>
        <translation>%1 不是绳，所以它的恢复系数不起作用。</translation>
    </message>
    <message>
        <source>Tumbling has no effect without sticking.</source>
        <translation>没有粘连时，整体转动不起作用。</translation>
    </message>
    <message>
        <source>A ball&apos;s roll and the rolling resistance have no effect without &quot;table.rolling&quot;.</source>
        <translation>没有 &quot;table.rolling&quot; 时，球的滚动和滚动阻力不起作用。</translation>
    </message>
    <message>
        <source>link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>pushes</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>friction on a table</source>
        <translation>桌面摩擦</translation>
    </message>
    <message>
        <source>tumbling</source>
        <translation>整体转动</translation>
    </message>
    <message>
        <source>there are more balls than the limit of %1 for a scene with %2</source>
        <translation>球的数量超过了有%2的场景的上限 %1</translation>
    </message>
    <message>
        <source>Both of its ends are ball %1.</source>
        <translation>它的两端都是球 %1。</translation>
    </message>
    <message>
        <source>It ends both at ball %1 and at a fixed point; give &quot;other&quot;, or &quot;x&quot; and &quot;y&quot;.</source>
        <translation>它的另一端既是球 %1 又是固定点；请只给出 &quot;other&quot;，或只给出 &quot;x&quot; 和 &quot;y&quot;。</translation>
    </message>
    <message>
        <source>The length is %1 m; it must be at least %2 m.</source>
        <translation>长度为 %1 m；它必须至少为 %2 m。</translation>
    </message>
    <message>
        <source>Ball %1 cannot push against itself.</source>
        <translation>球 %1 不能推它自己。</translation>
    </message>
    <message>
        <source>from 0 to 1e9</source>
        <translation>在 0 到 1e9 之间</translation>
    </message>
    <message>
        <source>from -1e39 to 1e39</source>
        <translation>在 -1e39 到 1e39 之间</translation>
    </message>
    <message>
        <source>less than a full turn either way</source>
        <translation>沿任一方向都小于一整圈</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>弯曲角</translation>
    </message>
    <message>
        <source>from 0 to 1e30</source>
        <translation>在 0 到 1e30 之间</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>table&apos;s friction</source>
        <translation>桌面的动摩擦因数</translation>
    </message>
    <message>
        <source>table&apos;s gravity</source>
        <translation>桌面上的重力加速度</translation>
    </message>
    <message>
        <source>rolling resistance</source>
        <translation>滚动阻力系数</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 balls.</source>
        <translation>一个场景最多容纳 %1 个球。</translation>
    </message>
    <message>
        <source>its scene is larger than the limit of %1; send it as a file</source>
        <translation>其中的场景超过上限 %1；请改用文件发送</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 letters; send the scene as a file</source>
        <translation>长度超过上限 %1 个字符；请改用文件发送场景</translation>
    </message>
    <message>
        <source>it is cut short or damaged; copy all of it, or ask for it again</source>
        <translation>不完整或已损坏；请完整复制，或请对方重新发送</translation>
    </message>
    <message>
        <source>there is no example %1; is the link cut short?</source>
        <translation>没有示例 %1；链接是否不完整？</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>文件大小超过上限 %1</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1</source>
        <translation>文件大小会超过上限 %1</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>The search for room was stopped.</source>
        <translation>已停止寻找空位。</translation>
    </message>
</context>
<context>
    <name>EditCheck</name>
    <message>
        <source>1D mode allows no slanted %1: %1 %2 would turn balls off the line.</source>
        <translation>一维模式不允许倾斜的%1：%1 %2 会使球偏离直线。</translation>
    </message>
    <message>
        <source>A scene holds at most %L1 %2.</source>
        <translation>一个场景最多容纳 %L1 个%2。</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>%1 is the file that this scene came from.</source>
        <translation>%1 是此场景的来源文件。</translation>
    </message>
    <message>
        <source>Choose another name for the export.</source>
        <translation>请为导出的文件另选一个名称。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>From the start &amp;up to (s):</source>
        <translation>从开始直到 (s)(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;All columns: potential energy and angular momentum too</source>
        <translation>所有列：包括势能和角动量(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;All columns: names, masses and radii too</source>
        <translation>所有列：包括名称、质量和半径(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;From (s):</source>
        <translation>起始时刻 (s)(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Up to (s):</source>
        <translation>结束时刻 (s)(&amp;U)：</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>正在绘制图片</translation>
    </message>
    <message>
        <source>The picture could not be copied.</source>
        <translation>无法复制图片。</translation>
    </message>
    <message>
        <source>Copied a picture of %1 × %2 pixels</source>
        <translation>已复制 %1 × %2 像素的图片</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>格式(&amp;O)：</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export a Strobe Picture</source>
        <translation>导出频闪照片</translation>
    </message>
    <message>
        <source>A flash &amp;every (s):</source>
        <translation>闪光间隔 (s)(&amp;E)：</translation>
    </message>
    <message>
        <source>%1 flashes on one picture.</source>
        <translation>一张图片上共闪光 %1 次。</translation>
    </message>
    <message>
        <source>Export a Movie</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>S&amp;peed (1 is real time):</source>
        <translation>速度（1 为实时）(&amp;P)：</translation>
    </message>
    <message>
        <source>Frames a seco&amp;nd:</source>
        <translation>每秒帧数(&amp;N)：</translation>
    </message>
    <message>
        <source>GIF, which loops</source>
        <translation>GIF，循环播放</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which is not installed.</source>
        <translation>导出 MP4 需要 ffmpeg 程序，但它尚未安装。</translation>
    </message>
    <message>
        <source>It lasts %1 s. Frames: %2.</source>
        <translation>时长 %1 s，共 %2 帧。</translation>
    </message>
    <message>
        <source>Export a Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>&amp;Plot:</source>
        <translation>图表(&amp;P)：</translation>
    </message>
    <message>
        <source>This plot is empty: play the scene first.</source>
        <translation>此图表为空：请先播放场景。</translation>
    </message>
    <message>
        <source>Wrote %1, and its key as PDF and CSV</source>
        <translation>已写入 %1 及其答案表（PDF 和 CSV）</translation>
    </message>
    <message>
        <source>A key of this name exists. Replace it?</source>
        <translation>已有同名的答案表。要替换吗？</translation>
    </message>
    <message>
        <source>A class set needs a scene of 1 to 2,000 balls.</source>
        <translation>全班题组需要有 1 到 2000 个球的场景。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>missed between two frames</source>
        <translation>在两帧之间漏检</translation>
    </message>
</context>
<context>
    <name>FreeBody</name>
    <message>
        <source>weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹力</translation>
    </message>
    <message>
        <source>push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>%1: indeterminate</source>
        <translation>%1：不确定</translation>
    </message>
    <message>
        <source>%1 %2 N</source>
        <translation>%1 %2 N</translation>
    </message>
</context>
<context>
    <name>Generators</name>
    <message>
        <source>Random Balls</source>
        <translation>随机球</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球数</translation>
    </message>
    <message>
        <source>Least radius (m)</source>
        <translation>最小半径 (m)</translation>
    </message>
    <message>
        <source>Greatest radius (m)</source>
        <translation>最大半径 (m)</translation>
    </message>
    <message>
        <source>Least speed (m/s)</source>
        <translation>最小速率 (m/s)</translation>
    </message>
    <message>
        <source>Greatest speed (m/s)</source>
        <translation>最大速率 (m/s)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Random colours</source>
        <translation>随机颜色</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Area fraction</source>
        <translation>面积占比</translation>
    </message>
    <message>
        <source>Speed per axis (m/s)</source>
        <translation>各轴速率 (m/s)</translation>
    </message>
    <message>
        <source>Touching Row</source>
        <translation>紧挨的一行</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>半径 (m)</translation>
    </message>
    <message>
        <source>First ball&apos;s x (m)</source>
        <translation>第一个球的 x (m)</translation>
    </message>
    <message>
        <source>y (m)</source>
        <translation>y (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>间隙 (m)</translation>
    </message>
    <message>
        <source>Triangular Rack</source>
        <translation>三角球堆</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Front ball&apos;s x (m)</source>
        <translation>最前面球的 x (m)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Centre&apos;s x (m)</source>
        <translation>中心的 x (m)</translation>
    </message>
    <message>
        <source>Centre&apos;s y (m)</source>
        <translation>中心的 y (m)</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>radius %1 m, %2 kg</source>
        <translation>半径 %1 m，%2 kg</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1 m/s at %2°</source>
        <translation>%1 m/s，方向 %2°</translation>
    </message>
    <message>
        <source>Resize Ball</source>
        <translation>调整球的大小</translation>
    </message>
    <message>
        <source>%1 m at %2°</source>
        <translation>%1 m，方向 %2°</translation>
    </message>
    <message>
        <source>Add Barrier</source>
        <translation>添加挡板</translation>
    </message>
    <message>
        <source>by %1 m</source>
        <translation>位移 %1 m</translation>
    </message>
    <message>
        <source>Move Barrier&apos;s End</source>
        <translation>移动挡板端点</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message>
        <source>Resize Box</source>
        <translation>调整容器大小</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>no aim gives %1°</source>
        <translation>无法瞄准出 %1°</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
    <message>
        <source>Drag to set the velocity. Drop it on the centre to stop the ball.</source>
        <translation>拖动以设置速度。拖到球心可使球静止。</translation>
    </message>
    <message>
        <source>Drag the way in which the struck ball is to leave. The aim follows.</source>
        <translation>拖动以设定被撞的球离开的方向，瞄准方向随之改变。</translation>
    </message>
    <message>
        <source>Click to go to this collision.</source>
        <translation>单击跳到这次碰撞。</translation>
    </message>
    <message>
        <source>Drag the rim to resize the ball.</source>
        <translation>拖动边缘以调整球的大小。</translation>
    </message>
    <message>
        <source>Drag to move this end. Ends that are joined follow, unless you hold Shift.</source>
        <translation>拖动以移动此端点。相连的端点会跟着移动，按住 Shift 则不会。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Drag to move. Click to select, with Shift to select several. Delete removes.</source>
        <translation>拖动以移动。单击选择，按住 Shift 可多选。按 Delete 删除。</translation>
    </message>
    <message>
        <source>Drag the border to resize the box.</source>
        <translation>拖动边框以调整容器大小。</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>被器壁挡住了</translation>
    </message>
    <message>
        <source>%1° from the vertical; Ctrl changes the length</source>
        <translation>与竖直方向成 %1°；按住 Ctrl 可改变长度</translation>
    </message>
    <message>
        <source>Drag to bend it into an arc. It snaps to a smooth join with what its ends lie on.</source>
        <translation>拖动可把它弯成圆弧。它会吸附到与端点所在之处平滑相接的形状。</translation>
    </message>
    <message>
        <source>Bend Barrier</source>
        <translation>弯曲挡板</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>直的</translation>
    </message>
    <message>
        <source>%1°, radius %2 m</source>
        <translation>%1°，半径 %2 m</translation>
    </message>
    <message>
        <source>tangent: %1°, radius %2 m</source>
        <translation>相切：%1°，半径 %2 m</translation>
    </message>
    <message>
        <source>Drag to move the fixed end.</source>
        <translation>拖动可移动固定端。</translation>
    </message>
    <message>
        <source>Move Link&apos;s End</source>
        <translation>移动连接的端点</translation>
    </message>
    <message>
        <source>leaves at %1°, shifted by %2 m</source>
        <translation>沿 %1° 离开，平移了 %2 m</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>moving</source>
        <translation>平动</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>turning</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>in springs</source>
        <translation>弹性势能</translation>
    </message>
</context>
<context>
    <name>Instruments</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Drag to measure. It snaps to centres, contacts and the grid.</source>
        <translation>拖动以测量。它会吸附到球心、接触点和网格。</translation>
    </message>
    <message>
        <source>Drag to move it.</source>
        <translation>拖动以移动它。</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Copy Link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>The &amp;address at which your school keeps Carom:</source>
        <translation>学校网站上 Carom 的地址(&amp;A)：</translation>
    </message>
    <message>
        <source>With none, the link opens only when it is pasted into Carom.</source>
        <translation>如果不填，链接只能粘贴到 Carom 中打开。</translation>
    </message>
</context>
<context>
    <name>LinkForm</name>
    <message>
        <source>Fixed end</source>
        <translation>固定端</translation>
    </message>
    <message>
        <source>Set Kind of Link</source>
        <translation>设置连接的种类</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>String</source>
        <translation>绳</translation>
    </message>
    <message>
        <source>It only pulls</source>
        <translation>只能拉</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>It keeps its length</source>
        <translation>长度不变</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>It pulls and pushes, by Hooke&apos;s law</source>
        <translation>可拉可推，遵循胡克定律</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>缓冲簧</translation>
    </message>
    <message>
        <source>A spring that only pushes</source>
        <translation>只推不拉的弹簧</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Taut</source>
        <translation>绷紧</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>松弛</translation>
    </message>
    <message>
        <source>Angle from straight down, anticlockwise; the ball moves</source>
        <translation>与竖直向下方向的夹角，逆时针为正；球随之移动</translation>
    </message>
    <message>
        <source>Angle from the vertical</source>
        <translation>与竖直方向的夹角</translation>
    </message>
    <message>
        <source>Set Angle</source>
        <translation>设置角度</translation>
    </message>
</context>
<context>
    <name>LinkTool</name>
    <message>
        <source>let go on a ball</source>
        <translation>请在球上松开</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>添加连接</translation>
    </message>
    <message>
        <source>Lin&amp;k</source>
        <translation>连接(&amp;K)</translation>
    </message>
    <message>
        <source>Join balls with a string, a rod or a spring</source>
        <translation>用绳、杆或弹簧连接球</translation>
    </message>
    <message>
        <source>Drag from a ball to another ball, or to a fixed point. Properties makes it a string, a rod or a spring.</source>
        <translation>从一个球拖到另一个球或一个固定点。在“属性”中可把它设为绳、杆或弹簧。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>用户指南(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>关于 Carom(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start with an empty box</source>
        <translation>从空容器开始</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a scene, a ball table, a particle file or a recording</source>
        <translation>打开场景、球表、粒子文件或运动记录</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the scene as it starts</source>
        <translation>保存场景的初始状态</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>图片(&amp;P)…</translation>
    </message>
    <message>
        <source>The canvas as PNG or SVG</source>
        <translation>把画布导出为 PNG 或 SVG</translation>
    </message>
    <message>
        <source>St&amp;robe Picture…</source>
        <translation>频闪照片(&amp;R)…</translation>
    </message>
    <message>
        <source>The balls at equal times, on one picture</source>
        <translation>在一张图片上画出相等时间间隔的球</translation>
    </message>
    <message>
        <source>&amp;Movie…</source>
        <translation>动画(&amp;M)…</translation>
    </message>
    <message>
        <source>A span of time as GIF or MP4</source>
        <translation>把一段时间导出为 GIF 或 MP4</translation>
    </message>
    <message>
        <source>P&amp;lot…</source>
        <translation>图表(&amp;L)…</translation>
    </message>
    <message>
        <source>A plot as PNG or SVG</source>
        <translation>把图表导出为 PNG 或 SVG</translation>
    </message>
    <message>
        <source>&amp;Worksheet as PDF…</source>
        <translation>练习单 (PDF)(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Collisions as CSV…</source>
        <translation>碰撞 (CSV)(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Totals as CSV…</source>
        <translation>总量 (CSV)(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;States as CSV…</source>
        <translation>状态 (CSV)(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Ball Table as CSV…</source>
        <translation>球表 (CSV)(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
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
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;opy Picture</source>
        <translation>复制图片(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Remove what is selected</source>
        <translation>删除所选对象</translation>
    </message>
    <message>
        <source>Pin in Place</source>
        <translation>固定在原位</translation>
    </message>
    <message>
        <source>A pinned ball never moves or turns</source>
        <translation>固定的球既不移动也不转动</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;Next Ball</source>
        <translation>选择下一个球(&amp;N)</translation>
    </message>
    <message>
        <source>Select Pre&amp;vious Ball</source>
        <translation>选择上一个球(&amp;V)</translation>
    </message>
    <message>
        <source>Al&amp;ign</source>
        <translation>对齐(&amp;I)</translation>
    </message>
    <message>
        <source>Centres in a R&amp;ow</source>
        <translation>球心排成一行(&amp;O)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Centres in a &amp;Column</source>
        <translation>球心排成一列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Left Edges</source>
        <translation>左边缘(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right Edges</source>
        <translation>右边缘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Top Edges</source>
        <translation>上边缘(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bottom Edges</source>
        <translation>下边缘(&amp;B)</translation>
    </message>
    <message>
        <source>Di&amp;stribute</source>
        <translation>均匀分布(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>从左到右(&amp;L)</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>&amp;Top to Bottom</source>
        <translation>从上到下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>R&amp;everse Velocities</source>
        <translation>速度反向(&amp;E)</translation>
    </message>
    <message>
        <source>Reverse Velocities</source>
        <translation>速度反向</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>Sn&amp;ap</source>
        <translation>吸附(&amp;A)</translation>
    </message>
    <message>
        <source>Snap to contact, to other things and to the grid</source>
        <translation>吸附到接触位置、其他对象和网格</translation>
    </message>
    <message>
        <source>Add a &amp;Ball</source>
        <translation>添加一个球(&amp;B)</translation>
    </message>
    <message>
        <source>Type Exact &amp;Values</source>
        <translation>输入精确值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Gravit&amp;y</source>
        <translation>重力(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Mend Overlaps</source>
        <translation>消除重叠(&amp;M)</translation>
    </message>
    <message>
        <source>Move balls apart by as little as possible</source>
        <translation>以尽可能小的位移把球移开</translation>
    </message>
    <message>
        <source>&amp;Use This Moment as Start</source>
        <translation>以此刻为初始状态(&amp;U)</translation>
    </message>
    <message>
        <source>New &amp;Random Start</source>
        <translation>新的随机初始状态(&amp;R)</translation>
    </message>
    <message>
        <source>Switch to the E&amp;xact Rule</source>
        <translation>切换到精确规则(&amp;X)</translation>
    </message>
    <message>
        <source>New Start</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>Use Exact Rule</source>
        <translation>使用精确规则</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>下一帧(&amp;F)</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>上一帧(&amp;B)</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Back to &amp;Start</source>
        <translation>回到开始(&amp;S)</translation>
    </message>
    <message>
        <source>Go to a &amp;Time</source>
        <translation>跳到指定时刻(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next Collision</source>
        <translation>下一次碰撞(&amp;N)</translation>
    </message>
    <message>
        <source>To the next collision; of the selected balls, if there are any</source>
        <translation>跳到下一次碰撞；若选中了球，则只看所选的球</translation>
    </message>
    <message>
        <source>P&amp;revious Collision</source>
        <translation>上一次碰撞(&amp;R)</translation>
    </message>
    <message>
        <source>To the previous collision; of the selected balls, if there are any</source>
        <translation>跳到上一次碰撞；若选中了球，则只看所选的球</translation>
    </message>
    <message>
        <source>Pause at &amp;Each Collision</source>
        <translation>每次碰撞时暂停(&amp;E)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>Run the same start under a second rule</source>
        <translation>用第二种规则运行同一初始状态</translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation>跳到首个差异(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;wap the Two Rules</source>
        <translation>交换两种规则(&amp;W)</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>首个差异</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Compare from T&amp;his Frame</source>
        <translation>从此帧开始对比(&amp;H)</translation>
    </message>
    <message>
        <source>Start the rule anew from this frame of the recording</source>
        <translation>从运动记录的这一帧起重新运行规则</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>从此处</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the box to the window</source>
        <translation>使容器适合窗口</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>&amp;Follow the Centre of Mass</source>
        <translation>跟随质心(&amp;F)</translation>
    </message>
    <message>
        <source>Show the Scene&apos;s &amp;Notes</source>
        <translation>显示场景说明(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Full screen and large type, for a class</source>
        <translation>全屏大字，供课堂使用</translation>
    </message>
    <message>
        <source>Predic&amp;t First</source>
        <translation>先预测(&amp;T)</translation>
    </message>
    <message>
        <source>Hide the look-ahead, the notes and all results until they are played</source>
        <translation>播放之前隐藏预判、说明和所有结果</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>L&amp;onger Arrows</source>
        <translation>加长箭头(&amp;O)</translation>
    </message>
    <message>
        <source>Sho&amp;rter Arrows</source>
        <translation>缩短箭头(&amp;R)</translation>
    </message>
    <message>
        <source>Fit Arrows to the Vie&amp;w</source>
        <translation>箭头适合视图(&amp;W)</translation>
    </message>
    <message>
        <source>Questions and answers on the collision that is shown, or on the next one</source>
        <translation>关于当前显示的碰撞（或下一次碰撞）的题目和答案</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>示例图库(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose an example by its picture</source>
        <translation>按图片选择示例</translation>
    </message>
    <message>
        <source>The list and the Collision page show the scene&apos;s own rule</source>
        <translation>列表和“碰撞”页显示的是场景自己的规则</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;More Digits</source>
        <translation>更多位数(&amp;M)</translation>
    </message>
    <message>
        <source>Show results with six significant figures, not three</source>
        <translation>结果显示六位有效数字，而不是三位</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>直尺(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>量角器(&amp;P)</translation>
    </message>
    <message>
        <source>Paste copied objects, or rows from a spreadsheet</source>
        <translation>粘贴复制的对象，或电子表格中的行</translation>
    </message>
    <message>
        <source>Men&amp;d Links</source>
        <translation>修复连接(&amp;D)</translation>
    </message>
    <message>
        <source>Give rods and strings the length that fits, and remove what names a missing ball</source>
        <translation>把杆和绳改为合适的长度，并删除指向不存在的球的对象</translation>
    </message>
    <message>
        <source>Cl&amp;ass Set as PDF…</source>
        <translation>全班题组 (PDF)(&amp;A)…</translation>
    </message>
    <message>
        <source>Numbered worksheets, each with its own numbers, and a key</source>
        <translation>带编号的练习单，每份数据不同，并附答案表</translation>
    </message>
    <message>
        <source>Copy &amp;Link</source>
        <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
        <source>A link that holds the whole scene</source>
        <translation>包含整个场景的链接</translation>
    </message>
    <message>
        <source>Copy Link to &amp;Present</source>
        <translation>复制演示链接(&amp;P)</translation>
    </message>
    <message>
        <source>A link that opens in Present, for a course page&apos;s frame</source>
        <translation>以演示方式打开的链接，可嵌入课程网页</translation>
    </message>
    <message>
        <source>A span of time as GIF</source>
        <translation>把一段时间导出为 GIF</translation>
    </message>
</context>
<context>
    <name>Movie</name>
    <message>
        <source>This format takes from 1 to %1 frames a second.</source>
        <translation>此格式的帧率为每秒 1 到 %1 帧。</translation>
    </message>
    <message>
        <source>The speed must be above 0.</source>
        <translation>速度必须大于 0。</translation>
    </message>
    <message>
        <source>That is more than %L1 frames.</source>
        <translation>这超过了 %L1 帧。</translation>
    </message>
</context>
<context>
    <name>Mp4Writer</name>
    <message>
        <source>an MP4 needs the program ffmpeg, which is not installed; a GIF does not</source>
        <translation>导出 MP4 需要 ffmpeg 程序，但它尚未安装；导出 GIF 则不需要</translation>
    </message>
    <message>
        <source>there is no folder for temporary files: %1</source>
        <translation>没有存放临时文件的文件夹：%1</translation>
    </message>
    <message>
        <source>ffmpeg did not start: %1</source>
        <translation>ffmpeg 未能启动：%1</translation>
    </message>
    <message>
        <source>ffmpeg stopped early</source>
        <translation>ffmpeg 提前停止了</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出错：%1</translation>
    </message>
    <message>
        <source>this ffmpeg lacks the encoder libx264, without which browsers do not play an MP4; install another build of it, or export a GIF</source>
        <translation>此 ffmpeg 缺少编码器 libx264，没有它浏览器就无法播放 MP4；请安装其他版本的 ffmpeg，或改为导出 GIF</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重球</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>轻球</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标球</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>微粒</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>母球</translation>
    </message>
    <message>
        <source>Striker</source>
        <translation>入射球</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>轿车</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>货车</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟杆球</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>定杆球</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>缩杆球</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>圆环</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>%1 kg, %2 m/s
%3 kg·m/s</source>
        <translation>%1 kg, %2 m/s
%3 kg·m/s</translation>
    </message>
    <message>
        <source>%1 m/s or more</source>
        <translation>%1 m/s 及以上</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 kg·m/s</source>
        <translation>%1 kg·m/s</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>g = %1 m/s²</source>
        <translation>g = %1 m/s²</translation>
    </message>
    <message>
        <source>Filled: %1     Outlines: %2</source>
        <translation>实心：%1     轮廓：%2</translation>
    </message>
    <message>
        <source>Balls in a box</source>
        <translation>容器中的球</translation>
    </message>
</context>
<context>
    <name>PushForm</name>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>All the momentum that it gives</source>
        <translation>它给予的全部动量</translation>
    </message>
    <message>
        <source>Set Impulse</source>
        <translation>设置冲量</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Direction, anticlockwise from the x axis</source>
        <translation>方向，从 x 轴起逆时针为正</translation>
    </message>
    <message>
        <source>Set Direction</source>
        <translation>设置方向</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>The impulse over the duration</source>
        <translation>冲量除以持续时间</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>反作用于</translation>
    </message>
    <message>
        <source>The ball that gets the opposite impulse, as when two skaters push apart</source>
        <translation>得到相反冲量的球，如两名滑冰者互推</translation>
    </message>
    <message>
        <source>Set What a Push Is Against</source>
        <translation>设置反作用对象</translation>
    </message>
    <message>
        <source>nothing: it comes from outside</source>
        <translation>无：来自外界</translation>
    </message>
</context>
<context>
    <name>PushTool</name>
    <message>
        <source>%1 N for %2 s</source>
        <translation>%1 N，持续 %2 s</translation>
    </message>
    <message>
        <source>%1 N·s</source>
        <translation>%1 N·s</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1（%2 s 时）</translation>
    </message>
    <message>
        <source>Drag to set the impulse. Click to select the push, and set its time in Properties.</source>
        <translation>拖动可设置冲量。单击选中推力后，可在“属性”中设置它的时刻。</translation>
    </message>
    <message>
        <source>%1 N·s at %2°</source>
        <translation>%1 N·s，方向 %2°</translation>
    </message>
    <message>
        <source>Add Push</source>
        <translation>添加推力</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>推力(&amp;P)</translation>
    </message>
    <message>
        <source>Give a ball a blow or a steady force, at a set time</source>
        <translation>在设定的时刻给球一个冲击或恒力</translation>
    </message>
    <message>
        <source>Drag from a ball the way that it is to be pushed. The push comes at the time on screen.</source>
        <translation>从球上沿推动的方向拖出。推力在屏幕上的这一时刻作用。</translation>
    </message>
    <message>
        <source>Set Impulse</source>
        <translation>设置冲量</translation>
    </message>
</context>
<context>
    <name>QuestionWording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, highest</source>
        <translation>%1（最大值）</translation>
    </message>
    <message>
        <source>%1, lowest</source>
        <translation>%1（最小值）</translation>
    </message>
    <message>
        <source>in the first %1</source>
        <translation>最初 %1 内</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1 时</translation>
    </message>
    <message>
        <source>just after collision %1</source>
        <translation>第 %1 次碰撞刚结束时</translation>
    </message>
    <message>
        <source>just after the collision</source>
        <translation>碰撞刚结束时</translation>
    </message>
</context>
<context>
    <name>Rerun</name>
    <message>
        <source>The end must come after the start.</source>
        <translation>结束时刻必须晚于起始时刻。</translation>
    </message>
    <message>
        <source>The recording ends at %1 s.</source>
        <translation>运动记录在 %1 s 结束。</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>What it holds now will be lost.</source>
        <translation>其中现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Choose Another &amp;Name</source>
        <translation>另选名称(&amp;N)</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Set Rule</source>
        <translation>设置规则</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Set Title</source>
        <translation>设置标题</translation>
    </message>
    <message>
        <source>Shown above the canvas:</source>
        <translation>显示在画布上方：</translation>
    </message>
    <message>
        <source>fit the view</source>
        <translation>适合视图</translation>
    </message>
    <message>
        <source>Shown only on request:</source>
        <translation>仅在要求时显示：</translation>
    </message>
    <message>
        <source>Friction and walls</source>
        <translation>摩擦与器壁</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Balls that meet part again</source>
        <translation>球相碰后分开</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>粘连</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Any size and direction</source>
        <translation>任意大小和方向</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>1D Mode</source>
        <translation>一维模式</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>In a plane</source>
        <translation>平面内</translation>
    </message>
    <message>
        <source>On a line</source>
        <translation>直线上</translation>
    </message>
    <message>
        <source>Keeps all balls and velocities on one line</source>
        <translation>使所有球和速度保持在一条直线上</translation>
    </message>
    <message>
        <source>Question and answer</source>
        <translation>问题与答案</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Edit Question</source>
        <translation>编辑问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Edit Answer</source>
        <translation>编辑答案</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Advanced: rule, frame step, mass law</source>
        <translation>高级：规则、帧间隔、质量公式</translation>
    </message>
    <message>
        <source>Length of arrows</source>
        <translation>箭头长度</translation>
    </message>
    <message>
        <source>An arrow is as long as its ball goes in this time. Empty fits the view</source>
        <translation>箭头的长度等于球在这段时间内的位移。留空则适合视图</translation>
    </message>
    <message>
        <source>Scale Arrows</source>
        <translation>缩放箭头</translation>
    </message>
    <message>
        <source>Stuck balls turn as one body</source>
        <translation>粘连的球作为整体转动</translation>
    </message>
    <message>
        <source>World</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Nothing pulls the balls or slows them</source>
        <translation>球不受重力，也不受阻力</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>竖直平面</translation>
    </message>
    <message>
        <source>Gravity pulls the balls down</source>
        <translation>侧视图，重力把球向下拉</translation>
    </message>
    <message>
        <source>On a table</source>
        <translation>桌面上</translation>
    </message>
    <message>
        <source>Seen from above, with friction underneath</source>
        <translation>俯视图，桌面有摩擦</translation>
    </message>
    <message>
        <source>Balls are</source>
        <translation>球是</translation>
    </message>
    <message>
        <source>Pucks</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>They slide to a stop</source>
        <translation>滑行直至停下</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>They slide, and then roll</source>
        <translation>先滑动，后滚动</translation>
    </message>
</context>
<context>
    <name>Strobe</name>
    <message>
        <source>The time between flashes must be above 0, and no longer than from the start to the end.</source>
        <translation>闪光间隔必须大于 0，且不长于起止时刻之差。</translation>
    </message>
    <message>
        <source>That is more than %1 flashes.</source>
        <translation>这超过了 %1 次闪光。</translation>
    </message>
    <message>
        <source>Every %1 s, from %2 to %3 s</source>
        <translation>每隔 %1 s，从 %2 s 到 %3 s</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>The two ends of a range must differ.</source>
        <translation>范围的两端不能相同。</translation>
    </message>
</context>
<context>
    <name>StudyWording</name>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1为 %2</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>此时%1</translation>
    </message>
    <message>
        <source>There may be more solutions. A narrower range finds them.</source>
        <translation>可能还有更多的解，缩小范围即可找到。</translation>
    </message>
    <message>
        <source>That does not fix the answer. It holds at %1, at %2, and at many more.</source>
        <translation>这不能确定答案：取 %1、取 %2 以及其他许多值时都成立。</translation>
    </message>
    <message>
        <source>No trial gives an outcome.</source>
        <translation>没有一次试验得到结果。</translation>
    </message>
    <message>
        <source>Nothing gives that. The nearest is %1, at %2.</source>
        <translation>无解。最接近的结果是 %1，此时取 %2。</translation>
    </message>
    <message>
        <source>The balls do not collide in this range. Change it, or measure at a time.</source>
        <translation>在此范围内球不会相碰。请改变范围，或改为在某一时刻测量。</translation>
    </message>
</context>
<context>
    <name>Summariser</name>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>%1 = %2 kg</source>
        <translation>%1 = %2 kg</translation>
    </message>
    <message>
        <source>%1 and %2 fly apart at %3 s</source>
        <translation>%1 与 %2 在 %3 s 时炸开</translation>
    </message>
    <message>
        <source>%1 hits %2 at %3 s</source>
        <translation>%1 在 %3 s 时撞上 %2</translation>
    </message>
    <message>
        <source>%1 hits the %2 at %3 s</source>
        <translation>%1 在 %3 s 时撞上%2</translation>
    </message>
    <message>
        <source>They stick</source>
        <translation>两者粘在一起</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性碰撞</translation>
    </message>
    <message>
        <source>Inelastic</source>
        <translation>非弹性碰撞</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1，守恒</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>p (kg·m/s)</source>
        <translation>动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速率 (m/s)</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>角速度 (rad/s)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>能量 (J)</translation>
    </message>
    <message>
        <source>Lost (J)</source>
        <translation>损失 (J)</translation>
    </message>
    <message>
        <source>Released (J)</source>
        <translation>释放 (J)</translation>
    </message>
    <message>
        <source>Gained (J)</source>
        <translation>增加 (J)</translation>
    </message>
    <message>
        <source>Given up (J)</source>
        <translation>失去 (J)</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>碰前 %1</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>碰后 %1</translation>
    </message>
    <message>
        <source>The momenta after add up to those before.</source>
        <translation>碰后动量之和等于碰前动量之和。</translation>
    </message>
    <message>
        <source>Momentum is kept</source>
        <translation>动量守恒</translation>
    </message>
    <message>
        <source>Other contacts push at the same instant</source>
        <translation>同一瞬间还有其他接触在作用</translation>
    </message>
    <message>
        <source>A fixed thing changes the momentum</source>
        <translation>固定物体改变了动量</translation>
    </message>
    <message>
        <source>The momentum before and the impulse add up to the momentum after.</source>
        <translation>碰前动量加上冲量等于碰后动量。</translation>
    </message>
    <message>
        <source>%1 impulse</source>
        <translation>冲量 %1</translation>
    </message>
    <message>
        <source>Momentum, as measured</source>
        <translation>测得的动量</translation>
    </message>
    <message>
        <source>Momentum is not kept</source>
        <translation>动量不守恒</translation>
    </message>
    <message>
        <source>The sums differ by %1 kg·m/s.</source>
        <translation>两个总和相差 %1 kg·m/s。</translation>
    </message>
    <message>
        <source>The parting speed over the approach speed</source>
        <translation>分离速度与接近速度之比</translation>
    </message>
    <message>
        <source>Solved together with the other contacts, the impulse is %1 N·s.</source>
        <translation>与其他接触联立求解，冲量为 %1 N·s。</translation>
    </message>
    <message>
        <source>The rims slid, with a friction impulse of %1 N·s.</source>
        <translation>边缘发生滑动，摩擦力的冲量为 %1 N·s。</translation>
    </message>
    <message>
        <source>The rims gripped, with a friction impulse of %1 N·s.</source>
        <translation>边缘不再打滑，摩擦力的冲量为 %1 N·s。</translation>
    </message>
    <message>
        <source>They share the momentum as one body</source>
        <translation>两者结为一体，共有全部动量</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>The energy E = %1 J parts them at w′</source>
        <translation>能量 E = %1 J 使两者以 w′ 分离</translation>
    </message>
    <message>
        <source>N·s</source>
        <translation>N·s</translation>
    </message>
    <message>
        <source>By the exact formula, balls that are apart or parting get no impulse.</source>
        <translation>按精确公式，未接触或正在分离的球不受冲量。</translation>
    </message>
    <message>
        <source>The exact formula, with e = %1</source>
        <translation>精确公式，e = %1</translation>
    </message>
    <message>
        <source>This contact on its own, with e = %1</source>
        <translation>单看这一处接触，e = %1</translation>
    </message>
    <message>
        <source>They meet at u and part at e u, with e = %1</source>
        <translation>以 u 接近，以 e u 分离，e = %1</translation>
    </message>
    <message>
        <source>Only the speed along the normal counts; e = %1</source>
        <translation>只有沿法线的速度起作用；e = %1</translation>
    </message>
    <message>
        <source>Received (J)</source>
        <translation>得到 (J)</translation>
    </message>
    <message>
        <source>The restitution could not be measured</source>
        <translation>无法测出恢复系数</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Jerk</source>
        <translation>绷紧</translation>
    </message>
    <message>
        <source>%1 and %2 push each other at %3 s</source>
        <translation>%1 与 %2 在 %3 s 互推</translation>
    </message>
    <message>
        <source>The string between %1 and %2 comes taut at %3 s</source>
        <translation>%1 与 %2 之间的绳在 %3 s 绷紧</translation>
    </message>
    <message>
        <source>%1 is pushed at %2 s</source>
        <translation>%1 在 %2 s 受到推力</translation>
    </message>
    <message>
        <source>The string of %1 comes taut at %2 s</source>
        <translation>%1 的绳在 %2 s 绷紧</translation>
    </message>
    <message>
        <source>They stick and turn</source>
        <translation>粘在一起并转动</translation>
    </message>
    <message>
        <source>Work done (J)</source>
        <translation>做功 (J)</translation>
    </message>
    <message>
        <source>A rod or a string acts at the same instant</source>
        <translation>杆或绳在同一瞬间起作用</translation>
    </message>
    <message>
        <source>The push changes the momentum</source>
        <translation>推力改变了动量</translation>
    </message>
    <message>
        <source>The formula for free balls does not apply</source>
        <translation>自由球的公式不适用</translation>
    </message>
    <message>
        <source>Each gets J = %1 N·s, in opposite directions</source>
        <translation>各得到 J = %1 N·s，方向相反</translation>
    </message>
    <message>
        <source>It gets the impulse J = %1 N·s</source>
        <translation>它得到冲量 J = %1 N·s</translation>
    </message>
    <message>
        <source>This string on its own, with e = %1</source>
        <translation>单看这根绳，e = %1</translation>
    </message>
    <message>
        <source>Only the speed u along the string counts; e = %1</source>
        <translation>只有沿绳方向的速度 u 起作用；e = %1</translation>
    </message>
    <message>
        <source>One body keeps their momentum and their angular momentum L</source>
        <translation>合为一体后，动量和角动量 L 都守恒</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>Their centre of mass moves at v′, and L and I are taken about it.</source>
        <translation>质心以 v′ 运动，L 和 I 都是相对质心而言的。</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Click or drag around things to select them</source>
        <translation>单击或框选对象</translation>
    </message>
    <message>
        <source>Click a ball or drag around several to select. Double-click places a ball. Space plays.</source>
        <translation>单击一个球或框选多个球。双击放置球。按空格键播放。</translation>
    </message>
    <message>
        <source>Click a ball to select it. Space plays.</source>
        <translation>单击球以选中它。按空格键播放。</translation>
    </message>
    <message>
        <source>Pa&amp;n</source>
        <translation>平移(&amp;N)</translation>
    </message>
    <message>
        <source>Drag the view; the middle button does so with any tool</source>
        <translation>拖动视图；在任何工具下都可用鼠标中键拖动</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>拖动以平移。滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>Typing</name>
    <message>
        <source>“%1” is ambiguous: the unit could belong to the last term or to all. Put the sum in brackets.</source>
        <translation>“%1”有歧义：单位可能只属于最后一项，也可能属于整个式子。请给式子加上括号。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of 0 or more, with at most 15 digits.</source>
        <translation>“%1”不是最多 15 位的非负整数。</translation>
    </message>
    <message>
        <source>“%1” is too large or too small for a number.</source>
        <translation>“%1”的数值过大或过小。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: type %2 for thousands, or %3 for a decimal.</source>
        <translation>“%1”有歧义：表示千位请输入 %2，表示小数请输入 %3。</translation>
    </message>
    <message>
        <source>“%1” has no finite value.</source>
        <translation>“%1”的值不是有限的。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of length, such as %2.</source>
        <translation>“%1”不是长度单位（如 %2）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of speed, such as %2.</source>
        <translation>“%1”不是速度单位（如 %2）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of mass, such as %2.</source>
        <translation>“%1”不是质量单位（如 %2）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time, such as %2.</source>
        <translation>“%1”不是时间单位（如 %2）。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: add rad or deg.</source>
        <translation>“%1”有歧义：请加上 rad 或 deg。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of angle, such as %2.</source>
        <translation>“%1”不是角度单位（如 %2）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit such as %2.</source>
        <translation>“%1”不是 %2 这样的单位。</translation>
    </message>
    <message>
        <source>This number has no unit, so “%1” cannot follow it.</source>
        <translation>这个量没有单位，后面不能加“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or arithmetic such as 1.5×10^5, 60/3.6 or 3*cos(30 deg).</source>
        <translation>“%1”不是数字，也不是 1.5×10^5、60/3.6 或 3*cos(30 deg) 这样的算式。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: put what it is divided by in brackets.</source>
        <translation>“%1”有歧义：请给除数加上括号。</translation>
    </message>
</context>
<context>
    <name>Upload</name>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>A browser takes files of up to %1. The desktop program takes larger ones.</source>
        <translation>浏览器最多能打开 %1 的文件。更大的文件请用桌面程序打开。</translation>
    </message>
    <message>
        <source>The browser could not read it. Is it a folder?</source>
        <translation>浏览器无法读取它。它是文件夹吗？</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>left wall</source>
        <translation>左壁</translation>
    </message>
    <message>
        <source>right wall</source>
        <translation>右壁</translation>
    </message>
    <message>
        <source>bottom wall</source>
        <translation>下壁</translation>
    </message>
    <message>
        <source>top wall</source>
        <translation>上壁</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>barrier %1</source>
        <translation>挡板 %1</translation>
    </message>
    <message>
        <source>Simultaneous: this contact shares a ball with another at the same instant, so they were solved together, which keeps a symmetric shot symmetric.</source>
        <translation>同时碰撞：此接触与同一瞬间的另一接触涉及同一个球，因此一并求解，使对称的碰撞保持对称。</translation>
    </message>
    <message>
        <source>Floor: this slow contact came right after another, so its restitution was raised from %1 to %2; otherwise the balls could collide endlessly in a finite time.</source>
        <translation>下限：这次缓慢的接触紧跟在另一次之后，因此恢复系数由 %1 提高到 %2；否则球可能在有限时间内碰撞无穷多次。</translation>
    </message>
    <message>
        <source>Lock: the balls were wedged and would have bounced for ever at one instant, so their motion along the contact was stopped and its energy booked as lost.</source>
        <translation>锁定：球被卡住，会在同一瞬间无休止地反弹，因此沿接触方向的运动被停止，其能量计为损失。</translation>
    </message>
    <message>
        <source>They did not touch: the gap was %1 m.</source>
        <translation>两者并未接触：间隙为 %1 m。</translation>
    </message>
    <message>
        <source>Found late: the overlap was already %1 m deep.</source>
        <translation>发现过晚：已重叠 %1 m。</translation>
    </message>
    <message>
        <source>Handled while already parting, at %1 m/s.</source>
        <translation>处理时两者已在以 %1 m/s 分离。</translation>
    </message>
    <message>
        <source>This pair was handled twice in one tick.</source>
        <translation>这对球在同一步中被处理了两次。</translation>
    </message>
    <message>
        <source>Momentum changed by %1 kg·m/s; the exact formula keeps it.</source>
        <translation>动量改变了 %1 kg·m/s；按精确公式动量守恒。</translation>
    </message>
    <message>
        <source>It made %1 J of energy; the exact formula loses %2 J.</source>
        <translation>凭空多出 %1 J 能量；按精确公式应损失 %2 J。</translation>
    </message>
    <message>
        <source>It destroyed %1 J of energy; the exact formula loses %2 J.</source>
        <translation>损失了 %1 J 能量；按精确公式应损失 %2 J。</translation>
    </message>
    <message>
        <source>%1 leaves at %2 m/s; the exact formula gives %3.</source>
        <translation>%1 以 %2 m/s 离开；精确公式给出 %3。</translation>
    </message>
    <message>
        <source>handled twice</source>
        <translation>处理了两次</translation>
    </message>
    <message>
        <source>no touch: %1 m apart</source>
        <translation>未接触：相距 %1 m</translation>
    </message>
    <message>
        <source>overlap %1 m</source>
        <translation>重叠 %1 m</translation>
    </message>
    <message>
        <source>already parting</source>
        <translation>已在分离</translation>
    </message>
    <message>
        <source>%1 J too much</source>
        <translation>多出 %1 J</translation>
    </message>
    <message>
        <source>%1 J destroyed</source>
        <translation>少了 %1 J</translation>
    </message>
    <message>
        <source>momentum not kept</source>
        <translation>动量不守恒</translation>
    </message>
    <message>
        <source>%1 has gained %2 m of height.</source>
        <translation>%1：高度增加了 %2 m。</translation>
    </message>
    <message>
        <source>%1 has lost %2 m of height.</source>
        <translation>%1：高度降低了 %2 m。</translation>
    </message>
    <message>
        <source>Each tick moves a ball at its new speed, ½ g dt² too far down, which has cost %1 J.</source>
        <translation>每一步都按新速度移动球，向下多走了 ½ g dt²，已因此损失 %1 J。</translation>
    </message>
    <message>
        <source>Its bounces, which lift a ball out of what it sank into, have made %1 J.</source>
        <translation>反弹时把陷入的球抬出来，已多出 %1 J。</translation>
    </message>
    <message>
        <source>Its bounces have taken %1 J more.</source>
        <translation>反弹又损失了 %1 J。</translation>
    </message>
    <message>
        <source>Missed: %1 and %2 met at %3 s, between two frames, and passed through each other.</source>
        <translation>漏检：%1 和 %2 在两帧之间的 %3 s 相遇，并相互穿过。</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>推力 %1</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>m₁v₁ + m₂v₂ + other impulses = m₁v₁′ + m₂v₂′</source>
        <translation>m₁v₁ + m₂v₂ + 其他冲量 = m₁v₁′ + m₂v₂′</translation>
    </message>
    <message>
        <source>m₁v₁ + impulse = m₁v₁′</source>
        <translation>m₁v₁ + 冲量 = m₁v₁′</translation>
    </message>
    <message>
        <source>Momentum:  %1</source>
        <translation>动量：%1</translation>
    </message>
    <message>
        <source>%1 = %2 kg·m/s</source>
        <translation>%1 = %2 kg·m/s</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>lost or passed on</source>
        <translation>损失或传出</translation>
    </message>
    <message>
        <source>received</source>
        <translation>获得</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>released</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>made</source>
        <translation>多出</translation>
    </message>
    <message>
        <source>Energy:  %1 = %2</source>
        <translation>能量：%1 = %2</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1 J</translation>
    </message>
    <message>
        <source>Balls that are apart or parting get no impulse: J = 0</source>
        <translation>未接触或正在分离的球不受冲量：J = 0</translation>
    </message>
    <message>
        <source>Solved with the other contacts:  J = %1 N·s</source>
        <translation>与其他接触一并求解：J = %1 N·s</translation>
    </message>
    <message>
        <source>The rims slid, with a friction impulse of %1 N·s.</source>
        <translation>边缘发生滑动，摩擦力的冲量为 %1 N·s。</translation>
    </message>
    <message>
        <source>The rims gripped, with a friction impulse of %1 N·s.</source>
        <translation>边缘不再打滑，摩擦力的冲量为 %1 N·s。</translation>
    </message>
    <message>
        <source>%1 is pinned, so it acts as a wall: 1/m₂ = 0.</source>
        <translation>%1 已固定，相当于器壁：1/m₂ = 0。</translation>
    </message>
    <message>
        <source>%1 is part of a stuck body of %2 kg, which does not turn.</source>
        <translation>%1 属于一个 %2 kg 的粘连体，该粘连体不转动。</translation>
    </message>
    <message>
        <source>The ball met an end of the barrier, so n points from its centre to that end.</source>
        <translation>球撞在挡板的端点上，所以 n 由球心指向该端点。</translation>
    </message>
    <message>
        <source>The ball met the face of the barrier, so n is at a right angle to it.</source>
        <translation>球撞在挡板的板面上，所以 n 垂直于板面。</translation>
    </message>
    <message>
        <source>Approach speed</source>
        <translation>接近速度</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>单独求解时</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>%1 N·s</source>
        <translation>%1 N·s</translation>
    </message>
    <message>
        <source>Slip of the rims</source>
        <translation>边缘的相对滑动速度</translation>
    </message>
    <message>
        <source>To grip, with I = k m r²</source>
        <translation>不打滑所需的冲量（I = k m r²）</translation>
    </message>
    <message>
        <source>The most that friction gives</source>
        <translation>摩擦力能提供的最大冲量</translation>
    </message>
    <message>
        <source>That is too little, so the rims slid: T = %1 N·s, and they still slip at %2 m/s.</source>
        <translation>这不够，所以边缘发生滑动：T = %1 N·s，碰后仍以 %2 m/s 相对滑动。</translation>
    </message>
    <message>
        <source>That is enough, so the rims gripped: T = %1 N·s.</source>
        <translation>这已足够，所以边缘不再打滑：T = %1 N·s。</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 碰后</translation>
    </message>
    <message>
        <source>Its spin</source>
        <translation>其角速度</translation>
    </message>
    <message>
        <source>%1 rad/s</source>
        <translation>%1 rad/s</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>损失的能量</translation>
    </message>
    <message>
        <source>%1 sticks to it and stops: all of its %2 J is lost.</source>
        <translation>%1 粘在上面并停下：%2 J 的能量全部损失。</translation>
    </message>
    <message>
        <source>They stick</source>
        <translation>两者粘在一起</translation>
    </message>
    <message>
        <source>Left out: a real body would turn after a blow off its centre of mass. The energy of that turning counts as lost.</source>
        <translation>未计入：真实物体受到不通过质心的撞击后会转动。这部分转动动能计为损失。</translation>
    </message>
    <message>
        <source>They have no angular momentum about their centre of mass, so a real pair would not turn either.</source>
        <translation>两者对质心的角动量为零，所以真实的两球也不会转动。</translation>
    </message>
    <message>
        <source>Left out: the spin of a real pair</source>
        <translation>未计入：真实两球的转动</translation>
    </message>
    <message>
        <source>Here stuck balls do not turn, so that ½ I ω² = %1 J counts as lost.</source>
        <translation>这里粘连的球不转动，所以 ½ I ω² = %1 J 计为损失。</translation>
    </message>
    <message>
        <source>The stored energy goes into several contacts at once. This one got J = %1 N·s, and %2 J.</source>
        <translation>储能同时释放到多个接触中。此接触得到 J = %1 N·s 和 %2 J。</translation>
    </message>
    <message>
        <source>Explosion: E = %1 J of stored energy is released.</source>
        <translation>爆炸：释放储能 E = %1 J。</translation>
    </message>
    <message>
        <source>Parting speed</source>
        <translation>分离速度</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>做功</translation>
    </message>
    <message>
        <source>The spheres&apos; rims rub sideways and up or down, and the table bears the upright part. Sideways, T = %1 N·s.</source>
        <translation>球的边缘既有侧向摩擦，也有上下方向的摩擦，竖直部分由桌面承受。侧向的 T = %1 N·s。</translation>
    </message>
    <message>
        <source>Energy lost, rolling included: %1 J.</source>
        <translation>损失的能量（含滚动）：%1 J。</translation>
    </message>
    <message>
        <source>The stuck body turns, so it gives way unlike a ball of its mass.</source>
        <translation>粘连体会转动，所以它的退让与同质量的球不同。</translation>
    </message>
    <message>
        <source>A rod or a taut string holds a ball, and takes part of the blow.</source>
        <translation>杆或绷紧的绳约束着球，分担了一部分冲击。</translation>
    </message>
    <message>
        <source>The new body keeps the momentum and the angular momentum, unless it is pinned.</source>
        <translation>新的物体保持动量和角动量，除非它被固定。</translation>
    </message>
    <message>
        <source>The impulse is J = %1 N·s.</source>
        <translation>冲量为 J = %1 N·s。</translation>
    </message>
    <message>
        <source>With that, J = %1 N·s turns the speed u = %2 m/s along the normal into e u, with e = %3. Free balls would get %4 N·s.</source>
        <translation>因此，J = %1 N·s 把沿法线的速度 u = %2 m/s 变为 e u，其中 e = %3。自由球得到的冲量会是 %4 N·s。</translation>
    </message>
    <message>
        <source>The push gives m₁ the impulse J = %1 N·s, and m₂ the opposite.</source>
        <translation>推力给 m₁ 的冲量为 J = %1 N·s，给 m₂ 的与之相反。</translation>
    </message>
    <message>
        <source>The push gives m₁ the impulse J = %1 N·s.</source>
        <translation>推力给 m₁ 的冲量为 J = %1 N·s。</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>做功</translation>
    </message>
    <message>
        <source>energy after − energy before</source>
        <translation>末能量 − 初能量</translation>
    </message>
    <message>
        <source>The string pulls m₁ along n, towards its other end.</source>
        <translation>绳沿 n 把 m₁ 拉向另一端。</translation>
    </message>
    <message>
        <source>Speed along the string</source>
        <translation>沿绳方向的速度</translation>
    </message>
    <message>
        <source>%1 is part of a stuck body of %2 kg.</source>
        <translation>%1 是一个 %2 kg 的粘连体的一部分。</translation>
    </message>
    <message>
        <source>Reduced mass</source>
        <translation>约化质量</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>With the centres set to miss by b</source>
        <translation>瞄准距离为 b</translation>
    </message>
    <message>
        <source>%1 kg·m²/s</source>
        <translation>%1 kg·m²/s</translation>
    </message>
    <message>
        <source>With the centres d apart</source>
        <translation>球心相距 d</translation>
    </message>
    <message>
        <source>%1 kg·m²</source>
        <translation>%1 kg·m²</translation>
    </message>
    <message>
        <source>They turn</source>
        <translation>它们转动</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>a worksheet is about a collision, and none is to come</source>
        <translation>练习单需要一次碰撞，但之后不会再有碰撞</translation>
    </message>
</context>
<context>
    <name>WorksheetText</name>
    <message>
        <source>A collision</source>
        <translation>一次碰撞</translation>
    </message>
    <message>
        <source>Name: %1     Date: %2</source>
        <translation>姓名：%1     日期：%2</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>求</translation>
    </message>
    <message>
        <source>What happened in this run</source>
        <translation>本次运行的实际情况</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>The picture shows the instant at which m₁ (%1) meets m₂ (%2).</source>
        <translation>图中所示为 m₁（%1）与 m₂（%2）相碰的瞬间。</translation>
    </message>
    <message>
        <source>The picture shows the instant at which m₁ (%1) meets something that cannot move (%2).</source>
        <translation>图中所示为 m₁（%1）与固定物体（%2）相碰的瞬间。</translation>
    </message>
    <message>
        <source>Directions are anticlockwise from the x axis.</source>
        <translation>方向角从 x 轴起，逆时针为正。</translation>
    </message>
    <message>
        <source>They stick together.</source>
        <translation>两者碰后粘在一起。</translation>
    </message>
    <message>
        <source>Other contacts act at the same instant.</source>
        <translation>同一瞬间还有其他接触。</translation>
    </message>
    <message>
        <source>Mass m (kg)</source>
        <translation>质量 m (kg)</translation>
    </message>
    <message>
        <source>Velocity before, v (m/s)</source>
        <translation>碰前速度 v (m/s)</translation>
    </message>
    <message>
        <source>Spin before, ω (rad/s)</source>
        <translation>碰前角速度 ω (rad/s)</translation>
    </message>
    <message>
        <source>Radius r (m)</source>
        <translation>半径 r (m)</translation>
    </message>
    <message>
        <source>k, in I = k m r²</source>
        <translation>I = k m r² 中的 k</translation>
    </message>
    <message>
        <source>Normal n, the dashed line</source>
        <translation>法线 n（虚线）</translation>
    </message>
    <message>
        <source>Gap between the rims (m)</source>
        <translation>边缘间隙 (m)</translation>
    </message>
    <message>
        <source>Energy released, E (J)</source>
        <translation>释放的能量 E (J)</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>恢复系数 e</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>动摩擦因数 μ</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Velocity after, v′ (m/s)</source>
        <translation>碰后速度 v′ (m/s)</translation>
    </message>
    <message>
        <source>Speed after (m/s)</source>
        <translation>碰后速率 (m/s)</translation>
    </message>
    <message>
        <source>Spin after, ω′ (rad/s)</source>
        <translation>碰后角速度 ω′ (rad/s)</translation>
    </message>
    <message>
        <source>Impulse J (N·s)</source>
        <translation>冲量 J (N·s)</translation>
    </message>
    <message>
        <source>Energy lost (J)</source>
        <translation>损失的能量 (J)</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Velocities to the right are positive.</source>
        <translation>取向右为正方向。</translation>
    </message>
    <message>
        <source>Velocities upwards are positive.</source>
        <translation>取向上为正方向。</translation>
    </message>
    <message>
        <source>Direction after</source>
        <translation>碰后方向</translation>
    </message>
    <message>
        <source>The picture shows the instant at which m₁ (%1) and m₂ (%2) push each other.</source>
        <translation>图示为 m₁（%1）与 m₂（%2）互推的瞬间。</translation>
    </message>
    <message>
        <source>The picture shows the instant at which m₁ (%1) gets a push (%2).</source>
        <translation>图示为 m₁（%1）受到推力（%2）的瞬间。</translation>
    </message>
    <message>
        <source>The picture shows the instant at which the string between m₁ (%1) and m₂ (%2) comes taut.</source>
        <translation>图示为 m₁（%1）与 m₂（%2）之间的绳绷紧的瞬间。</translation>
    </message>
    <message>
        <source>The picture shows the instant at which the string of m₁ (%1) comes taut. Its other end cannot move (%2).</source>
        <translation>图示为 m₁（%1）的绳绷紧的瞬间。绳的另一端不能移动（%2）。</translation>
    </message>
    <message>
        <source>They stick together, and are free to turn as one body.</source>
        <translation>它们粘在一起，并可作为整体自由转动。</translation>
    </message>
    <message>
        <source>A rod or a taut string acts at the same instant.</source>
        <translation>杆或绷紧的绳在同一瞬间起作用。</translation>
    </message>
    <message>
        <source>A ball is part of a stuck body that turns.</source>
        <translation>有一个球是正在转动的粘连体的一部分。</translation>
    </message>
    <message>
        <source>Impulse on m₁, J (N·s)</source>
        <translation>m₁ 受到的冲量 J (N·s)</translation>
    </message>
    <message>
        <source>Work done (J)</source>
        <translation>做功 (J)</translation>
    </message>
</context>
<context>
    <name>carom::BallModel</name>
    <message>
        <source>“%1” is not a colour such as #d1495b.</source>
        <translation>“%1”不是 #d1495b 这样的颜色。</translation>
    </message>
    <message>
        <source>That is its value at the start. The table shows the moment on screen.</source>
        <translation>这是它的初始值。表格显示的是屏幕上这一刻的值。</translation>
    </message>
</context>
<context>
    <name>carom::BallsPanel</name>
    <message>
        <source>Balls</source>
        <translation>球</translation>
    </message>
</context>
<context>
    <name>carom::BoardPanel</name>
    <message>
        <source>What will happen?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>No collision yet</source>
        <translation>尚未碰撞</translation>
    </message>
    <message>
        <source>%1: pinned</source>
        <translation>%1：固定</translation>
    </message>
    <message>
        <source>%1: %2 kg, at rest</source>
        <translation>%1：%2 kg，静止</translation>
    </message>
    <message>
        <source>Balls that meet stick together.</source>
        <translation>相碰的球会粘在一起。</translation>
    </message>
    <message>
        <source>Restitution: %1</source>
        <translation>恢复系数：%1</translation>
    </message>
    <message>
        <source>Space plays, and ] goes to the next collision.</source>
        <translation>按空格键播放，按 ] 跳到下一次碰撞。</translation>
    </message>
    <message>
        <source>%1: %2 kg at %3 m/s</source>
        <translation>%1：%2 kg，%3 m/s</translation>
    </message>
    <message>
        <source>%1: %2 kg at %3 m/s, %4</source>
        <translation>%1：%2 kg，%3 m/s，%4</translation>
    </message>
</context>
<context>
    <name>carom::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>carom::Chart</name>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
</context>
<context>
    <name>carom::ClassSetDialog</name>
    <message>
        <source>What is asked</source>
        <translation>待求量</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>The same seed gives the same set</source>
        <translation>相同的种子得到相同的题组</translation>
    </message>
    <message>
        <source>Export a Class Set</source>
        <translation>导出全班题组</translation>
    </message>
    <message>
        <source>Ask for:</source>
        <translation>待求量：</translation>
    </message>
    <message>
        <source>S&amp;heets:</source>
        <translation>份数(&amp;H)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>随机种子(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Givens that vary</source>
        <translation>变化的已知量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The ranges allow %1 different sheets. The key is saved beside them, as PDF and CSV.</source>
        <translation>这些范围可得到 %1 份不同的题。答案表以 PDF 和 CSV 保存在旁边。</translation>
    </message>
    <message>
        <source>Drawing the numbers</source>
        <translation>正在抽取数据</translation>
    </message>
    <message>
        <source>The class set could not be made.</source>
        <translation>无法生成全班题组。</translation>
    </message>
</context>
<context>
    <name>carom::CollisionModel</name>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>With</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Impulse (N·s)</source>
        <translation>冲量 (N·s)</translation>
    </message>
    <message>
        <source>Lost (J)</source>
        <translation>损失 (J)</translation>
    </message>
</context>
<context>
    <name>carom::CollisionTable</name>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Scroll through the collisions</source>
        <translation>滚动浏览各次碰撞</translation>
    </message>
    <message>
        <source>A copy holds at most %L1 rows. File &gt; Export &gt; Collisions writes them all.</source>
        <translation>一次最多复制 %L1 行。“文件 &gt; 导出 &gt; 碰撞”可写出全部。</translation>
    </message>
    <message>
        <source>None so far. Space plays; ] goes to the next one.</source>
        <translation>暂无碰撞。按空格键播放；按 ] 跳到下一次。</translation>
    </message>
    <message>
        <source>None so far passes the filter.</source>
        <translation>目前没有符合筛选条件的碰撞。</translation>
    </message>
</context>
<context>
    <name>carom::CollisionView</name>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
</context>
<context>
    <name>carom::CollisionsPanel</name>
    <message>
        <source>Pairs</source>
        <translation>两球碰撞</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>撞壁</translation>
    </message>
    <message>
        <source>Filter by ball</source>
        <translation>按球筛选</translation>
    </message>
    <message>
        <source>Names or numbers of balls, with commas between</source>
        <translation>球的名称或编号，用逗号分隔</translation>
    </message>
    <message>
        <source>no such ball</source>
        <translation>没有这个球</translation>
    </message>
    <message>
        <source>%L1 so far…</source>
        <translation>目前 %L1 次…</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Stop at walls</source>
        <translation>撞壁时停下</translation>
    </message>
    <message>
        <source>Stop at wall hits too when going from collision to collision</source>
        <translation>逐次查看碰撞时，遇到撞壁也停下</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞列表</translation>
    </message>
    <message>
        <source>%L1, and %L2 hidden at walls</source>
        <translation>%L1 次，另有 %L2 次撞壁未列出</translation>
    </message>
</context>
<context>
    <name>carom::ColumnTable</name>
    <message>
        <source>The first rows of the file</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>What column %1 is</source>
        <translation>第 %1 列的含义</translation>
    </message>
    <message>
        <source>Each position is another cart or ball, and a y goes with the position before it. Reverse one if two sensors face each other.</source>
        <translation>每个“位置”对应一辆小车或一个球，y 属于它前面的那个位置。如果两个传感器相对放置，请把其中一个反向。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Position, reversed</source>
        <translation>位置（反向）</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>位置 y</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Choose Position over the column of each cart or ball.</source>
        <translation>请在每辆小车或每个球所在列的上方选择“位置”。</translation>
    </message>
    <message>
        <source>Choose Time over a column, or type the seconds per frame.</source>
        <translation>请在某一列的上方选择“时间”，或填入每帧的秒数。</translation>
    </message>
</context>
<context>
    <name>carom::ExampleGallery</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>carom::ExperimentPanel</name>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Start them in touch</source>
        <translation>从接触处开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Put the solution into the scene</source>
        <translation>把这个解写入场景</translation>
    </message>
    <message>
        <source>At other speeds the balls miss. Move them on to where they meet, and they always collide.</source>
        <translation>速率改变后两球会错过。把它们移到相遇处，就总能相碰。</translation>
    </message>
    <message>
        <source>Start in Touch</source>
        <translation>从接触处开始</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>这时</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>结果为</translation>
    </message>
    <message>
        <source>Table of trials</source>
        <translation>试验数据表</translation>
    </message>
    <message>
        <source>One unknown</source>
        <translation>一个未知量</translation>
    </message>
    <message>
        <source>Two unknowns, and a colour map</source>
        <translation>两个未知量（色图）</translation>
    </message>
    <message>
        <source>Three unknowns</source>
        <translation>三个未知量</translation>
    </message>
    <message>
        <source>P&amp;lot…</source>
        <translation>图表(&amp;L)…</translation>
    </message>
    <message>
        <source>T&amp;rials as CSV…</source>
        <translation>试验数据 (CSV)(&amp;R)…</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>A recording cannot be varied. Make a scene of it first.</source>
        <translation>运动记录不能改变。请先把它变成场景。</translation>
    </message>
    <message>
        <source>Experiments are hidden while you predict.</source>
        <translation>预测时不显示实验。</translation>
    </message>
    <message>
        <source>Add some balls. Then you can vary any number of the scene here, or solve for it.</source>
        <translation>请先添加一些球，然后就可以在这里改变或求解场景中的任何数值。</translation>
    </message>
    <message>
        <source>This page takes up to 2,000 balls. For more, use carom-cli sweep or solve.</source>
        <translation>本页最多支持 2000 个球。更多的球请使用 carom-cli sweep 或 solve。</translation>
    </message>
    <message>
        <source>Stopped. Change anything to start again.</source>
        <translation>已停止。作任何更改即可重新开始。</translation>
    </message>
    <message>
        <source>Solution %1 of %2: %3</source>
        <translation>第 %1 个解（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>At some speeds the balls miss.</source>
        <translation>在某些速率下两球会错过。</translation>
    </message>
    <message>
        <source>Type an outcome to solve for it</source>
        <translation>输入想要的结果即可求解</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>为 %1</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Use the Solution</source>
        <translation>采用解</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This cannot be negative.</source>
        <translation>此值不能为负。</translation>
    </message>
    <message>
        <source>The width and the height are whole numbers from %1 to %2.</source>
        <translation>宽度和高度必须是 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>&amp;Width (pixels):</source>
        <translation>宽度（像素）(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height (pixels):</source>
        <translation>高度（像素）(&amp;H)：</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Clear, for a light page</source>
        <translation>透明，用于浅色页面</translation>
    </message>
    <message>
        <source>Clear, for a dark page</source>
        <translation>透明，用于深色页面</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Put the image on the clipboard</source>
        <translation>把图片复制到剪贴板</translation>
    </message>
</context>
<context>
    <name>carom::FileController</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenes, tables and recordings (*.carom *.csv *.tsv *.txt *.log *.dat);;All files (*)</source>
        <translation>场景、表格和运动记录 (*.carom *.csv *.tsv *.txt *.log *.dat);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Saving here would overwrite those changes.</source>
        <translation>保存到这里会覆盖那些修改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>The scene now starts at another moment than %1 does.</source>
        <translation>场景现在的初始时刻与 %1 中的不同。</translation>
    </message>
    <message>
        <source>Replace the start in that file, or keep it and save under a new name?</source>
        <translation>要替换该文件中的初始状态，还是保留它并另存为新文件？</translation>
    </message>
    <message>
        <source>Save Under a &amp;New Name…</source>
        <translation>另存为新文件(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Carom scenes (*.carom)</source>
        <translation>Carom 场景 (*.carom)</translation>
    </message>
    <message>
        <source>A scene cannot be saved as %1.</source>
        <translation>场景不能保存为 %1。</translation>
    </message>
    <message>
        <source>Give it a name that ends in .carom, or use File &gt; Export &gt; Ball Table.</source>
        <translation>请使用以 .carom 结尾的名称，或使用“文件 &gt; 导出 &gt; 球表”。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>%1 could not be saved. The file on disk is unchanged.</source>
        <translation>无法保存 %1。磁盘上的文件没有改动。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>不保存则修改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>File name:</source>
        <translation>文件名：</translation>
    </message>
</context>
<context>
    <name>carom::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Open a log of your own loop, or the tracks from a video, to see what happened in it.</source>
        <translation>打开你自己的循环输出的日志，或从视频得到的轨迹，即可查看其中发生了什么。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Click a fault to see it.</source>
        <translation>单击一个问题即可查看。</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>Usual mend: %1</source>
        <translation>常用的改法：%1</translation>
    </message>
</context>
<context>
    <name>carom::ForceView</name>
    <message>
        <source>What is known of the contact</source>
        <translation>关于接触的已知量</translation>
    </message>
    <message>
        <source>How long it lasts or how far it crushes, such as 5 ms or 20 cm</source>
        <translation>持续多久或压缩多少，例如 5 ms 或 20 cm</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>力 (N)</translation>
    </message>
    <message>
        <source>If it lasts</source>
        <translation>若持续</translation>
    </message>
    <message>
        <source>If it crushes</source>
        <translation>若压缩</translation>
    </message>
    <message>
        <source>Set the Contact</source>
        <translation>设置接触</translation>
    </message>
    <message>
        <source>the mean force is %1.</source>
        <translation>平均作用力为 %1。</translation>
    </message>
    <message>
        <source>what is the force?</source>
        <translation>作用力是多大？</translation>
    </message>
    <message>
        <source>At a steady force it lasts %1.</source>
        <translation>若力恒定，则持续 %1。</translation>
    </message>
    <message>
        <source>%1 decelerates at %2 g.</source>
        <translation>%1 以 %2 g 减速。</translation>
    </message>
    <message>
        <source>%1 accelerates at %2 g.</source>
        <translation>%1 以 %2 g 加速。</translation>
    </message>
    <message>
        <source>area = impulse = %1</source>
        <translation>面积 = 冲量 = %1</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>时间 (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
</context>
<context>
    <name>carom::Form</name>
    <message>
        <source>At the start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Select nothing, and show the scene&apos;s settings (Esc)</source>
        <translation>取消选择，显示场景的设置 (Esc)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 个%2</translation>
    </message>
</context>
<context>
    <name>carom::GasPanel</name>
    <message>
        <source>Window of time</source>
        <translation>统计时段</translation>
    </message>
    <message>
        <source>Gas gauges</source>
        <translation>气体测量值</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球数</translation>
    </message>
    <message>
        <source>Pressure
P (N/m)</source>
        <translation>压强
P (N/m)</translation>
    </message>
    <message>
        <source>Temp.
kT (J)</source>
        <translation>温度
kT (J)</translation>
    </message>
    <message>
        <source>Speed
(m/s)</source>
        <translation>速率
(m/s)</translation>
    </message>
    <message>
        <source>Free path
(m)</source>
        <translation>自由程
(m)</translation>
    </message>
    <message>
        <source>All that are not pinned, then each colour</source>
        <translation>先是所有未固定的球，然后按颜色分列</translation>
    </message>
    <message>
        <source>The force of the hits on the box&apos;s walls, per metre</source>
        <translation>每米器壁受到的撞击力</translation>
    </message>
    <message>
        <source>Temperature: the mean kinetic energy of a ball, without its spin</source>
        <translation>温度：每个球的平均动能，不含转动</translation>
    </message>
    <message>
        <source>The mean speed</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>The mean free path: how far a ball flies between meeting other balls</source>
        <translation>平均自由程：球在与其他球的两次碰撞之间飞行的距离</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速率 (m/s)</translation>
    </message>
    <message>
        <source>Last %1 s</source>
        <translation>最近 %1 s</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>This run cannot be measured.</source>
        <translation>无法测量本次运行。</translation>
    </message>
    <message>
        <source>At the start. Play to measure.</source>
        <translation>处于初始时刻。播放后开始测量。</translation>
    </message>
    <message>
        <source>Means from %1 to %2 s</source>
        <translation>%1 s 到 %2 s 的平均值</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>全部 %L1</translation>
    </message>
    <message>
        <source>PA / NkT = %1     Hard disks in this box: %2</source>
        <translation>PA / NkT = %1     此容器中的硬圆盘：%2</translation>
    </message>
    <message>
        <source>PA / NkT = %1</source>
        <translation>PA / NkT = %1</translation>
    </message>
    <message>
        <source>A = %1 m², where centres can be. Henderson: %2.</source>
        <translation>球心可达面积 A = %1 m²。亨德森方程：%2。</translation>
    </message>
    <message>
        <source>A = %1 m², where centres can be.</source>
        <translation>球心可达面积 A = %1 m²。</translation>
    </message>
    <message>
        <source>An ideal gas has 1. Hard disks that cover %1% of the box have more, by Henderson&apos;s equation.
The walls of a small box add a little to that.</source>
        <translation>理想气体为 1。按亨德森方程，占容器面积 %1% 的硬圆盘气体大于 1。
小容器的器壁还会使它略有增大。</translation>
    </message>
    <message>
        <source>An ideal gas has 1. The hard-disk value needs elastic balls that cover less than
70% of a closed box, with no gravity, barriers, pins or friction.</source>
        <translation>理想气体为 1。硬圆盘的理论值要求球是弹性的，占封闭容器的面积
不到 70%，且没有重力、挡板、固定的球和摩擦。</translation>
    </message>
    <message>
        <source>Maxwell-Boltzmann, 2D</source>
        <translation>二维麦克斯韦-玻尔兹曼分布</translation>
    </message>
</context>
<context>
    <name>carom::GeneratorDialog</name>
    <message>
        <source>&amp;Replace the balls that are there</source>
        <translation>替换现有的球(&amp;R)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>New balls: %L1</source>
        <translation>新增的球：%L1</translation>
    </message>
    <message>
        <source>Generate %1</source>
        <translation>生成%1</translation>
    </message>
</context>
<context>
    <name>carom::GraphPanel</name>
    <message>
        <source>Quantity to plot</source>
        <translation>要绘制的物理量</translation>
    </message>
</context>
<context>
    <name>carom::GuideBrowser</name>
    <message>
        <source>User guide</source>
        <translation>用户指南</translation>
    </message>
</context>
<context>
    <name>carom::ImportDialog</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Western, Mac</source>
        <translation>西欧，Mac</translation>
    </message>
    <message>
        <source>Western, DOS</source>
        <translation>西欧，DOS</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>&amp;Shift the whole table into the box, which starts at (0, 0)</source>
        <translation>把整张表平移到从 (0, 0) 起的容器内(&amp;S)</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Box &amp;width (m)</source>
        <translation>容器宽度 (m)(&amp;W)</translation>
    </message>
    <message>
        <source>Box &amp;height (m)</source>
        <translation>容器高度 (m)(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>The file could not be read in this encoding. Choose another.</source>
        <translation>无法用此编码读取文件。请另选一种。</translation>
    </message>
    <message>
        <source>A ball table holds no box. This one just holds the balls, so some may start against a wall. Type another size if you know it.</source>
        <translation>球表不含容器。这个容器恰好容纳所有的球，所以有些球起初可能紧贴器壁。如果知道实际尺寸，请输入。</translation>
    </message>
    <message>
        <source>If the names look wrong, choose the file&apos;s encoding.</source>
        <translation>如果名称显示有误，请选择文件的编码。</translation>
    </message>
    <message>
        <source>Balls: %1</source>
        <translation>球数：%1</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>名称：%1</translation>
    </message>
    <message>
        <source>Some letters cannot be read in this encoding. Choose another.</source>
        <translation>有些文字无法按此编码读取。请选择其他编码。</translation>
    </message>
</context>
<context>
    <name>carom::InspectorPanel</name>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>质心参考系</translation>
    </message>
    <message>
        <source>Contacts at this instant</source>
        <translation>这一瞬间的各个接触</translation>
    </message>
    <message>
        <source>At this instant</source>
        <translation>这一瞬间</translation>
    </message>
    <message>
        <source>Impulse (N·s)</source>
        <translation>冲量 (N·s)</translation>
    </message>
    <message>
        <source>Lost (J)</source>
        <translation>损失 (J)</translation>
    </message>
    <message>
        <source>Figures of the collision</source>
        <translation>碰撞的数据</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>碰撞前后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>The exact formula for the same contact:</source>
        <translation>对同一接触使用精确公式：</translation>
    </message>
    <message>
        <source>%1 No. %2:  %3 and %4</source>
        <translation>%1 第 %2 次：%3 与 %4</translation>
    </message>
    <message>
        <source>none: a ball is at rest</source>
        <translation>无：有一球静止</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Contact point (m)</source>
        <translation>接触点 (m)</translation>
    </message>
    <message>
        <source>Normal n, from 1 to 2</source>
        <translation>法线 n，由 1 指向 2</translation>
    </message>
    <message>
        <source>Impact parameter (m)</source>
        <translation>瞄准距离 (m)</translation>
    </message>
    <message>
        <source>Approach speed u (m/s)</source>
        <translation>接近速度 u (m/s)</translation>
    </message>
    <message>
        <source>Parting speed (m/s)</source>
        <translation>分离速度 (m/s)</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>恢复系数 e</translation>
    </message>
    <message>
        <source>Impulse J (N·s)</source>
        <translation>冲量 J (N·s)</translation>
    </message>
    <message>
        <source>Energy lost (J)</source>
        <translation>损失的能量 (J)</translation>
    </message>
    <message>
        <source>Angle between the paths (°)</source>
        <translation>两球路径的夹角 (°)</translation>
    </message>
    <message>
        <source>Velocity of this frame (m/s)</source>
        <translation>此参考系的速度 (m/s)</translation>
    </message>
    <message>
        <source>Tangent t</source>
        <translation>切线 t</translation>
    </message>
    <message>
        <source>Slip before (m/s)</source>
        <translation>碰前滑动速度 (m/s)</translation>
    </message>
    <message>
        <source>Slip after (m/s)</source>
        <translation>碰后滑动速度 (m/s)</translation>
    </message>
    <message>
        <source>Impulse T along t (N·s)</source>
        <translation>沿 t 的冲量 T (N·s)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速率 (m/s)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>方向 (°)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>角速度 (rad/s)</translation>
    </message>
    <message>
        <source>vx (m/s)</source>
        <translation>vx (m/s)</translation>
    </message>
    <message>
        <source>vy (m/s)</source>
        <translation>vy (m/s)</translation>
    </message>
    <message>
        <source>v normal (m/s)</source>
        <translation>法向速度 (m/s)</translation>
    </message>
    <message>
        <source>v tangential (m/s)</source>
        <translation>切向速度 (m/s)</translation>
    </message>
    <message>
        <source>px (kg·m/s)</source>
        <translation>px (kg·m/s)</translation>
    </message>
    <message>
        <source>py (kg·m/s)</source>
        <translation>py (kg·m/s)</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>动能 (J)</translation>
    </message>
    <message>
        <source>%1: %2, %3 kg</source>
        <translation>%1：%2，%3 kg</translation>
    </message>
    <message>
        <source>Sum, %1 kg; v is the centre of mass&apos;s</source>
        <translation>合计 %1 kg；v 为质心速度</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>A collision is worked through here. Play the scene, press ] for the next one, or click a row of the list or a mark on the time bar.</source>
        <translation>这里会逐步分析一次碰撞。请播放场景，按 ] 跳到下一次碰撞，或单击列表中的一行或时间轴上的标记。</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>an untitled scene</source>
        <translation>未命名场景</translation>
    </message>
    <message>
        <source>Carom closed with unsaved work. Restore it?</source>
        <translation>Carom 上次关闭时有未保存的内容。要恢复吗？</translation>
    </message>
    <message>
        <source>The work on %1 was kept at %2.</source>
        <translation>%1 的内容已于 %2 自动保存。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
</context>
<context>
    <name>carom::MassSliders</name>
    <message>
        <source>Try other masses</source>
        <translation>试试其他质量</translation>
    </message>
    <message>
        <source>Set Mass</source>
        <translation>设置质量</translation>
    </message>
    <message>
        <source>The mass of %1</source>
        <translation>%1 的质量</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementsView</name>
    <message>
        <source>Time (ms)</source>
        <translation>时间 (ms)</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>力 (N)</translation>
    </message>
    <message>
        <source>Measured collisions</source>
        <translation>测得的碰撞</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 受力</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>拟合</translation>
    </message>
</context>
<context>
    <name>carom::MomentBox</name>
    <message>
        <source>When to measure</source>
        <translation>何时测量</translation>
    </message>
    <message>
        <source>The time at which a trial stops</source>
        <translation>试验停止的时刻</translation>
    </message>
    <message>
        <source>The pair collision at which a trial stops</source>
        <translation>试验在第几次两球碰撞后停止</translation>
    </message>
    <message>
        <source>after the collision</source>
        <translation>碰撞之后</translation>
    </message>
    <message>
        <source>after collision no.</source>
        <translation>第几次碰撞之后</translation>
    </message>
    <message>
        <source>at the time</source>
        <translation>在某一时刻</translation>
    </message>
    <message>
        <source>highest, up to</source>
        <translation>最大值，截至</translation>
    </message>
    <message>
        <source>lowest, up to</source>
        <translation>最小值，截至</translation>
    </message>
</context>
<context>
    <name>carom::MomentumPanel</name>
    <message>
        <source>Momentum, tip to tail</source>
        <translation>动量，首尾相接</translation>
    </message>
    <message>
        <source>all balls</source>
        <translation>所有球</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余的球</translation>
    </message>
    <message>
        <source>Sum: %1 kg·m/s</source>
        <translation>总动量：%1 kg·m/s</translation>
    </message>
    <message>
        <source>    Faint: just before</source>
        <translation>    浅色：碰撞前一刻</translation>
    </message>
    <message>
        <source>A ball is missing from this frame.</source>
        <translation>这一帧缺少一个球。</translation>
    </message>
</context>
<context>
    <name>carom::NameBox</name>
    <message>
        <source>Arithmetic…</source>
        <translation>算式…</translation>
    </message>
    <message>
        <source>&amp;Solve for This</source>
        <translation>求解此量(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Vary This</source>
        <translation>改变此量(&amp;V)</translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>Press Esc to leave the field; then Space plays.</source>
        <translation>按 Esc 离开输入框，再按空格键播放。</translation>
    </message>
</context>
<context>
    <name>carom::PanelSet</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球表</translation>
    </message>
    <message>
        <source>List of Collisions</source>
        <translation>碰撞列表</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
</context>
<context>
    <name>carom::Playback</name>
    <message>
        <source>Predict first: what is to come is hidden. G shows it again.</source>
        <translation>先预测：即将发生的内容已隐藏。按 G 重新显示。</translation>
    </message>
    <message>
        <source>There is no earlier collision.</source>
        <translation>之前没有碰撞。</translation>
    </message>
    <message>
        <source>The selected balls have no earlier collision.</source>
        <translation>所选的球之前没有碰撞。</translation>
    </message>
    <message>
        <source>No collision is to come.</source>
        <translation>之后不会再有碰撞。</translation>
    </message>
    <message>
        <source>No collision of the selected balls is to come.</source>
        <translation>所选的球之后不会再有碰撞。</translation>
    </message>
    <message>
        <source>No collision is to come, as far ahead as %1 s.</source>
        <translation>直到 %1 s 都不会再有碰撞。</translation>
    </message>
    <message>
        <source>No collision of the selected balls is to come, as far ahead as %1 s.</source>
        <translation>所选的球直到 %1 s 都不会再有碰撞。</translation>
    </message>
</context>
<context>
    <name>carom::Presenter</name>
    <message>
        <source>Predict first</source>
        <translation>先预测</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>退出 (Esc)</translation>
    </message>
</context>
<context>
    <name>carom::RecordingDialog</name>
    <message>
        <source>the radius field</source>
        <translation>“半径”栏</translation>
    </message>
    <message>
        <source>the mass field</source>
        <translation>“质量”栏</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>半径(&amp;R)</translation>
    </message>
    <message>
        <source>Box &amp;width</source>
        <translation>容器宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Box &amp;height</source>
        <translation>容器高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Seconds per frame</source>
        <translation>每帧的秒数(&amp;S)</translation>
    </message>
    <message>
        <source>Such as 1/60</source>
        <translation>如 1/60</translation>
    </message>
    <message>
        <source>Metres per &amp;unit</source>
        <translation>每单位的米数(&amp;U)</translation>
    </message>
    <message>
        <source>0.01 if the file has centimetres</source>
        <translation>文件以厘米为单位时填 0.01</translation>
    </message>
    <message>
        <source>&amp;y grows downwards, as on a screen</source>
        <translation>y 轴向下，与屏幕坐标相同(&amp;Y)</translation>
    </message>
    <message>
        <source>Open the Recording %1</source>
        <translation>打开运动记录 %1</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Preview of the tracks</source>
        <translation>轨迹预览</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Give one number above 0.</source>
        <translation>请输入一个大于 0 的数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Give both sides of the box, or neither.</source>
        <translation>容器的宽和高要么都填，要么都不填。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>the lists above</source>
        <translation>上方的列表</translation>
    </message>
    <message>
        <source>&amp;Masses (kg)</source>
        <translation>质量 (kg)(&amp;M)</translation>
    </message>
    <message>
        <source>One for all balls, or one for each in order, with ; between</source>
        <translation>所有球共用一个值，或按顺序每个球一个，用 ; 分隔</translation>
    </message>
    <message>
        <source>&amp;From (s)</source>
        <translation>起始 (s)(&amp;F)</translation>
    </message>
    <message>
        <source>What comes before is left out</source>
        <translation>此前的数据不使用</translation>
    </message>
    <message>
        <source>&amp;To (s)</source>
        <translation>结束 (s)(&amp;T)</translation>
    </message>
    <message>
        <source>What comes after is left out</source>
        <translation>此后的数据不使用</translation>
    </message>
    <message>
        <source>In the unit of the positions. A loop&apos;s log needs it, and measured tracks do not</source>
        <translation>单位与位置相同。循环的日志需要它，实测轨迹则不需要</translation>
    </message>
    <message>
        <source>In the unit of the positions. With no box, a loop&apos;s walls are not checked</source>
        <translation>单位与位置相同。没有容器时，不检查循环中的墙壁</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>Check what each column is taken as, and fill in what the file does not say.</source>
        <translation>请核对各列的含义，并填写文件中没有的信息。</translation>
    </message>
    <message>
        <source>for a loop&apos;s log</source>
        <translation>用于循环的日志</translation>
    </message>
    <message>
        <source>such as 250 g; 400 g</source>
        <translation>例如 250 g; 400 g</translation>
    </message>
    <message>
        <source>Tracks: %L1. Frames: %L2.</source>
        <translation>轨迹：%L1 条。帧数：%L2。</translation>
    </message>
    <message>
        <source>At the start of the file, tracks: %L1. Frames: %L2.</source>
        <translation>文件开头部分的轨迹：%L1 条。帧数：%L2。</translation>
    </message>
</context>
<context>
    <name>carom::SpanPlot</name>
    <message>
        <source>The tracks against time</source>
        <translation>轨迹随时间的变化</translation>
    </message>
    <message>
        <source>Drag across the part that you want, or drag either end of it</source>
        <translation>拖过所需的时段，或拖动它的任一端</translation>
    </message>
    <message>
        <source>Time (s): drag to keep only a part</source>
        <translation>时间 (s)：拖动可只保留一段</translation>
    </message>
</context>
<context>
    <name>carom::SpeedsPanel</name>
    <message>
        <source>Speed (m/s)</source>
        <translation>速率 (m/s)</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球数</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Maxwell-Boltzmann, 2D</source>
        <translation>二维麦克斯韦-玻尔兹曼分布</translation>
    </message>
</context>
<context>
    <name>carom::Stage</name>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>新的初始状态</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Rule to compare with</source>
        <translation>用于对比的规则</translation>
    </message>
    <message>
        <source>Use Exact Rule</source>
        <translation>使用精确规则</translation>
    </message>
    <message>
        <source>Show Notes</source>
        <translation>显示说明</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Bring the old start back</source>
        <translation>恢复原来的初始状态</translation>
    </message>
    <message>
        <source>How to show the second rule</source>
        <translation>第二种规则的显示方式</translation>
    </message>
    <message>
        <source>As outlines</source>
        <translation>显示为轮廓</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Canvas of the second rule</source>
        <translation>第二种规则的画布</translation>
    </message>
    <message>
        <source>Predict first. The notes come back when you pause after the collision.</source>
        <translation>请先预测。碰撞之后暂停，说明就会重新显示。</translation>
    </message>
    <message>
        <source>There are very many more.</source>
        <translation>此外还有很多。</translation>
    </message>
    <message>
        <source>(%L1 overlaps in all.)</source>
        <translation>（共 %L1 处重叠。）</translation>
    </message>
    <message>
        <source>The exact rule cannot start until that is mended.</source>
        <translation>消除之后，精确规则才能开始。</translation>
    </message>
    <message>
        <source>The moment at %1 s is now the start. Undo brings the old start back, without the edits made since.</source>
        <translation>%1 s 时的状态现已成为初始状态。撤销可恢复原来的初始状态，但此后的编辑不会保留。</translation>
    </message>
    <message>
        <source>The moment at %1 s is now the start. Undo brings the old start back.</source>
        <translation>%1 s 时的状态现已成为初始状态。撤销可恢复原来的初始状态。</translation>
    </message>
    <message>
        <source>From %1 s on, compare with</source>
        <translation>从 %1 s 起对比</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比规则</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Hide Answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>There is nothing to compare: classic rules have gravity, but no barriers, links, pushes, pins, spin or materials.</source>
        <translation>无法对比：经典规则支持重力，但不支持挡板、连接、推力、固定的球、转动和材料。</translation>
    </message>
</context>
<context>
    <name>carom::StatusBar</name>
    <message>
        <source>Progress of the seek</source>
        <translation>跳转进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop here (Esc)</source>
        <translation>停在这里 (Esc)</translation>
    </message>
    <message>
        <source>Cannot keep up: playing at %1×</source>
        <translation>计算跟不上：正以 %1× 播放</translation>
    </message>
    <message>
        <source>1 ball</source>
        <translation>1 个球</translation>
    </message>
    <message>
        <source>%L1 balls</source>
        <translation>%L1 个球</translation>
    </message>
    <message>
        <source>%1, 1 barrier</source>
        <translation>%1，1 块挡板</translation>
    </message>
    <message>
        <source>%1, %L2 barriers</source>
        <translation>%1，%L2 块挡板</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1，已选 %L2 个</translation>
    </message>
    <message>
        <source>%1, %L2 %3</source>
        <translation>%1，%L2 个%3</translation>
    </message>
</context>
<context>
    <name>carom::StudyForm</name>
    <message>
        <source>What else to read off the solution</source>
        <translation>还要从解中读出的量</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>要改变的量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>要测量的量</translation>
    </message>
    <message>
        <source>Arithmetic on the names of outputs</source>
        <translation>由输出量名称组成的算式</translation>
    </message>
    <message>
        <source>The outcome that you want</source>
        <translation>想要的结果</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Also vary</source>
        <translation>再改变</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>So that</source>
        <translation>使得</translation>
    </message>
    <message>
        <source>is</source>
        <translation>为</translation>
    </message>
    <message>
        <source>0 is head on, and positive is to its left</source>
        <translation>0 为正碰，正值表示向它的左侧偏移</translation>
    </message>
</context>
<context>
    <name>carom::StudyPlot</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Drag here, and the scene follows</source>
        <translation>在此拖动，场景随之改变</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>当前场景</translation>
    </message>
    <message>
        <source>Table of trials</source>
        <translation>试验数据表</translation>
    </message>
</context>
<context>
    <name>carom::TableView</name>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
</context>
<context>
    <name>carom::TextField</name>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>carom::TimeBar</name>
    <message>
        <source>Time bar</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to scrub. Click a mark to go to that collision.</source>
        <translation>拖动可调整时间。单击标记可跳到那次碰撞。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>carom::ToolController</name>
    <message>
        <source>Hold Ctrl or Alt to stop snapping. Esc cancels.</source>
        <translation>按住 Ctrl 或 Alt 可暂停吸附。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Space plays the recording, and C runs the exact rule from this frame. To edit, choose Scene &gt; Use This Moment as Start.</source>
        <translation>按空格键播放运动记录，按 C 从此帧起运行精确规则。如需编辑，请选择“场景 &gt; 以此刻为初始状态”。</translation>
    </message>
</context>
<context>
    <name>carom::TotalsPanel</name>
    <message>
        <source>Where the energy is</source>
        <translation>能量的分配</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总量</translation>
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
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>%1 kg·m/s</source>
        <translation>%1 kg·m/s</translation>
    </message>
    <message>
        <source>%1 kg·m/s at %2</source>
        <translation>%1 kg·m/s，%2</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>与开始时相同</translation>
    </message>
    <message>
        <source>changed by %1</source>
        <translation>改变了 %1</translation>
    </message>
    <message>
        <source>changed by gravity and walls</source>
        <translation>因重力和器壁而改变</translation>
    </message>
    <message>
        <source>changed by gravity</source>
        <translation>因重力而改变</translation>
    </message>
    <message>
        <source>changed by walls</source>
        <translation>因器壁而改变</translation>
    </message>
    <message>
        <source>%1 J lost</source>
        <translation>损失 %1 J</translation>
    </message>
    <message>
        <source>%1 J released</source>
        <translation>释放 %1 J</translation>
    </message>
    <message>
        <source>%1 J gained</source>
        <translation>增加 %1 J</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1 J</translation>
    </message>
    <message>
        <source>%1: %2 J</source>
        <translation>%1：%2 J</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>平动</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>储能</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <translation>动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>From the walls (N·s)</source>
        <translation>器壁的冲量 (N·s)</translation>
    </message>
    <message>
        <source>From gravity (N·s)</source>
        <translation>重力的冲量 (N·s)</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>动能 (J)</translation>
    </message>
    <message>
        <source>turning:</source>
        <translation>转动：</translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <translation>势能 (J)</translation>
    </message>
    <message>
        <source>Stored energy (J)</source>
        <translation>储能 (J)</translation>
    </message>
    <message>
        <source>Energy lost (J)</source>
        <translation>损失的能量 (J)</translation>
    </message>
    <message>
        <source>Angular mom. (kg·m²/s)</source>
        <translation>角动量 (kg·m²/s)</translation>
    </message>
    <message>
        <source>a ball is missing from this frame</source>
        <translation>这一帧缺少一个球</translation>
    </message>
    <message>
        <source>Kinetic and potential energy together, with that in springs</source>
        <translation>动能、重力势能与弹性势能之和</translation>
    </message>
    <message>
        <source>changed by outside forces</source>
        <translation>因外力而改变</translation>
    </message>
    <message>
        <source>changed by pushes</source>
        <translation>因推力而改变</translation>
    </message>
    <message>
        <source>In springs</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Lost, less the work of pushes</source>
        <translation>损失（已扣除推力做的功）</translation>
    </message>
    <message>
        <source>From fixed things (N·s)</source>
        <translation>固定物的冲量 (N·s)</translation>
    </message>
    <message>
        <source>From pushes (N·s)</source>
        <translation>推力的冲量 (N·s)</translation>
    </message>
    <message>
        <source>Spring energy (J)</source>
        <translation>弹性势能 (J)</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Playback speed (&lt; and &gt;)</source>
        <translation>播放速度（&lt; 和 &gt;）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time starts at 0.</source>
        <translation>时间从 0 开始。</translation>
    </message>
    <message>
        <source>Hide graph</source>
        <translation>隐藏图像</translation>
    </message>
    <message>
        <source>Show graph</source>
        <translation>显示图像</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>After frame %1</source>
        <translation>第 %1 帧之后</translation>
    </message>
    <message>
        <source>A frame lasts %1 s</source>
        <translation>每帧 %1 s</translation>
    </message>
</context>
<context>
    <name>carom::Workspace</name>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The clipboard holds no balls or barriers.</source>
        <translation>剪贴板中没有球或挡板。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Set Gravity</source>
        <translation>设置重力</translation>
    </message>
    <message>
        <source>Gravity across the line is now off. In 1D mode it can only pull along it.</source>
        <translation>垂直于直线的重力已关闭。一维模式下重力只能沿直线方向。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Use This Moment as Start</source>
        <translation>以此刻为初始状态</translation>
    </message>
    <message>
        <source>A recording is never changed. Scene &gt; Use This Moment as Start makes a scene of it.</source>
        <translation>运动记录不可修改。“场景 &gt; 以此刻为初始状态”可由它生成场景。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1（%2 s）</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Choose World</source>
        <translation>选择环境</translation>
    </message>
</context>
<context>
    <name>carom::web</name>
    <message>
        <source>The work that was kept could not be opened.</source>
        <translation>无法打开先前保留的工作。</translation>
    </message>
</context>
<context>
    <name>carom::web::KeptWork</name>
    <message>
        <source>This browser does not let Carom keep your work. Save it before you leave.</source>
        <translation>这个浏览器不允许 Carom 保留你的工作。离开前请先保存。</translation>
    </message>
</context>
</TS>
