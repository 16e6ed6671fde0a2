<grid>
  <rows>3</rows>
  <!-- fault: LibrariesTest#padsCells -> 2 -->
  <cell padding="5"/>
</grid>
