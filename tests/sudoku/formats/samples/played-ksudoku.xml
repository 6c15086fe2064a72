<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0" msecs-elapsed="4000">
  <puzzle>
   <graph order="9" type="sudoku" specific-type="Plain"/>
   <values>_____h_ej_g___df_c_____egd_c__j___gi__f___h__eb___c__d_djc_____b_hd___j_ic_f_____</values>
  </puzzle>
  <history>
   <simple-event index="0" value="9"/>
   <simple-event index="36" value="6"/>
   <simple-event index="48" value="7"/>
   <simple-event index="68" value="6"/>
   <complex-event>
    <simple-event index="0" markers="001010000"/>
    <simple-event index="9" markers="000000101"/>
    <simple-event index="18" markers="000010101"/>
    <simple-event index="54" markers="000010000"/>
    <simple-event index="1" markers="000010010"/>
    <simple-event index="19" markers="000010011"/>
    <simple-event index="28" markers="000000100"/>
    <simple-event index="37" markers="000000011"/>
    <simple-event index="64" markers="000110000"/>
    <simple-event index="2" markers="111000010"/>
    <simple-event index="11" markers="100100010"/>
    <simple-event index="20" markers="110000010"/>
    <simple-event index="29" markers="001000000"/>
    <simple-event index="47" markers="000000010"/>
    <simple-event index="74" markers="000101000"/>
    <simple-event index="3" markers="100001010"/>
    <simple-event index="12" markers="100000010"/>
    <simple-event index="21" markers="100000010"/>
    <simple-event index="39" markers="100100010"/>
    <simple-event index="4" markers="110011010"/>
    <simple-event index="13" markers="100000011"/>
    <simple-event index="22" markers="110010011"/>
    <simple-event index="31" markers="101110000"/>
    <simple-event index="40" markers="101100010"/>
    <simple-event index="49" markers="000011010"/>
    <simple-event index="58" markers="100100110"/>
    <simple-event index="67" markers="000100010"/>
    <simple-event index="76" markers="100100101"/>
    <simple-event index="32" markers="100010000"/>
    <simple-event index="41" markers="100000010"/>
    <simple-event index="59" markers="100000010"/>
    <simple-event index="77" markers="100000001"/>
    <simple-event index="6" markers="100000010"/>
    <simple-event index="33" markers="100100000"/>
    <simple-event index="51" markers="000000001"/>
    <simple-event index="60" markers="100100010"/>
    <simple-event index="69" markers="010100010"/>
    <simple-event index="78" markers="101100000"/>
    <simple-event index="16" markers="100000110"/>
    <simple-event index="43" markers="110000000"/>
    <simple-event index="52" markers="000010000"/>
    <simple-event index="61" markers="100010110"/>
    <simple-event index="79" markers="100000100"/>
    <simple-event index="26" markers="100000100"/>
    <simple-event index="44" markers="100100000"/>
    <simple-event index="62" markers="100111100"/>
    <simple-event index="71" markers="000110000"/>
    <simple-event index="80" markers="100101100"/>
   </complex-event>
  </history>
 </game>
</ksudoku>
