package org.pathwise.cli.topology;

/** One small network with demands, in both of SNDlib's forms. */
public final class SndlibSamples {
    public static final String NATIVE = """
        ?SNDlib native format; type: network; version: 1.0
        # network sample
        META (
          unit = MBITPERSEC
        )
        NODES (
          Kiel ( 10.10 54.30 )
          Ulm (9.99 48.40)
          Graz ( 15.40 47.10 )
        )
        LINKS (
          L1 ( Kiel Ulm ) 40.00 0.00 0.00 0.00 ( )
          L2 ( Ulm Graz ) 0.00 0.00 0.00 0.00 ( 155.00 1.00 622.00 3.00 )
        )
        DEMANDS (
          D1 ( Kiel Graz ) 1 12.50 UNLIMITED
        )
        ADMISSIBLE_PATHS (
          D1 (
            P_0 ( L1 L2 )
          )
        )
        """;

    public static final String XML = """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <network xmlns="http://sndlib.zib.de/network" version="1.0">
         <meta><unit>MBITPERSEC</unit></meta>
         <networkStructure>
          <nodes coordinatesType="geographical">
           <node id="Kiel"><coordinates><x>10.1</x><y>54.3</y></coordinates></node>
           <node id="Ulm"><coordinates><x>9.99</x><y>48.4</y></coordinates></node>
           <node id="Graz"><coordinates><x>15.4</x><y>47.1</y></coordinates></node>
          </nodes>
          <links>
           <link id="L1"><source>Kiel</source><target>Ulm</target>
            <preInstalledModule><capacity>40.0</capacity><cost>0.0</cost></preInstalledModule></link>
           <link id="L2"><source>Ulm</source><target>Graz</target><additionalModules>
            <addModule><capacity>155.0</capacity></addModule><addModule><capacity>622.0</capacity></addModule>
           </additionalModules></link>
          </links>
         </networkStructure>
         <demands>
          <demand id="D1"><source>Kiel</source><target>Graz</target><demandValue> 12.5 </demandValue></demand>
         </demands>
        </network>
        """;

    private SndlibSamples() {}
}
