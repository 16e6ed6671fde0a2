<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "http://testng.org/testng-1.0.dtd">
<suite name="tanks" parallel="methods">
  <test name="full">
    <parameter name="litres" value="50"/>
    <classes>
      <class name="demo.FullTank"/>
    </classes>
  </test>
  <test name="half full">
    <parameter name="litres" value="25"/>
    <classes>
      <class name="demo.FullTank"/>
    </classes>
  </test>
</suite>
