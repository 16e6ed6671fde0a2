retry:
  # fault: ShopTest#backsOff -> 200ms
  delay: 20ms
  # fault: ShopTest#givesUp -> retry.max-attempts
  max-atempts: 5
basket:
  limit: 50
---
spring.config.activate.on-profile: wholesale
basket:
  # fault: WholesaleTest#takesLargeBaskets -> 500
  limit: 400
---
spring.config.activate.on-profile: outlet
basket:
  limit: 777
