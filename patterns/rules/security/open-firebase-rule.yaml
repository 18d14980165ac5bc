id: open-firebase-rule
title: Firebase rule that lets anyone write
severity: high
cwe: [862, 284]
files: ["*.rules", "*.json"]
check: open-firebase-rule
message: This rule lets anyone change or delete the data, without signing in.
lesson:
  why: >-
    A Firebase project's address and key are in every visitor's browser, so its rules are the
    only guard. One rule that allows a write is enough, and no narrower rule takes that back.
  fix:
    - Allow a write only where the caller's uid is the owner's.
    - Give each collection or folder its own rule, in place of one for all.
  links:
    - https://firebase.google.com/docs/rules/insecure-rules
    - https://cwe.mitre.org/data/definitions/862.html
examples:
  - language: text
    path: firestore.rules
    setup: |
      service cloud.firestore {
        match /databases/{database}/documents {
    closing: "}}"
    bad: |
      match /users/{id} {
        allow read, write: if true; // want high
      }
    good: |
      match /users/{id} {
        allow read, write: if request.auth.uid == id;
      }
    fires:
      - |
        function isOpen() { return true || isOwner(); }
        match /notes/{id} {
          allow update // want high
          allow delete: if (isOpen()) // want high
          allow create: if true; // want medium
        }
        match /{document=**} {
          allow read, write: if request.time < timestamp.date(2030, 1, 1); // want medium
          allow write: if request.auth != null; // want medium
        }
    quiet:
      - |
        function loops() { return loops(); }
        match /notes/{id} {
          allow read: if true
          // allow write: if true;
          /* allow write; */
          allow write: if false;
          allow update: if true && resource.data.text == "; allow write;" && loops();
          allow delete: if resource.data.public == true;
          allow create: if request.auth != null;
        }
        match /feedback/{id} { allow create; }
  - language: text
    path: storage.rules
    fires: ["service firebase.storage { match /b/{bucket}/o { match /{all=**} { allow write; } } } // want high"]
    quiet: ["allow write;"]
  - language: json
    path: database.rules.json
    fires:
      - |
        {"rules": {
          ".write": "auth != null", // want medium
          "rooms": {".write": true}, // want high
          "notes": {".write": "now < 1900000000000"} // want medium
        }}
    quiet:
      - |
        {"rules": {
          // ".write": true,
          ".read": true,
          "users": {"$id": {".write": "auth != null &&
            auth.uid === $id"}}
        }}
