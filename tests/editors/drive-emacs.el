;;; drive-emacs.el --- What the tests do in Emacs  -*- lexical-binding: t; -*-

(require 'pgncheck)

(defun drive-wait (done)
  "Let processes run until DONE returns non-nil."
  (while (not (funcall done))
    (accept-process-output nil 0.02)))

(defun drive-place (severity text)
  "Describe point, where a fault of SEVERITY has the message TEXT."
  `((file . ,(buffer-name)) (severity . ,severity) (text . ,text)
    (line . ,(line-number-at-pos nil t))
    (rest . ,(let ((rest (buffer-substring-no-properties (point) (line-end-position))))
               ;; Emacs leaves some files in Windows-1252 undecoded.
               (if (memq 'eight-bit (find-charset-string rest))
                   (decode-coding-string rest 'windows-1252)
                 rest)))))

(defun drive-compilation (start)
  "Call START, which compiles, and say where each `next-error' lands."
  (let ((output (funcall start))
        (places nil))
    (drive-wait (lambda () (not compilation-in-progress)))
    (while (condition-case nil (progn (next-error) t) (user-error nil))
      (let ((entry
             (with-current-buffer output
               (save-excursion
                 (goto-char compilation-current-error)
                 (list (aref ["note" "warning" "error"]
                             (compilation--message->type
                              (get-text-property (point) 'compilation-message)))
                       (buffer-substring-no-properties (point) (line-end-position)))))))
        (with-current-buffer (window-buffer)
          (push (apply #'drive-place entry) places))))
    (vconcat (nreverse places))))

(defun drive-flymake ()
  "Check the buffer with Flymake, and say what each of its overlays covers."
  (flymake-mode)
  (flymake-start)
  (drive-wait (lambda () (or (memq 'pgncheck-flymake (flymake-disabled-backends))
                             (memq 'pgncheck-flymake (flymake-reporting-backends)))))
  (widen)
  (vconcat
   (mapcar (lambda (overlay)
             (let ((found (overlay-get overlay 'flymake-diagnostic)))
               (goto-char (overlay-start overlay))
               (cons `(covers . ,(buffer-substring-no-properties (point) (overlay-end overlay)))
                     (drive-place (substring (symbol-name (flymake-diagnostic-type found)) 1)
                                  (flymake-diagnostic-text found)))))
           (sort (overlays-in (point-min) (point-max))
                 (lambda (a b) (< (overlay-start a) (overlay-start b)))))))

(defun drive-flymake-log ()
  "Check the buffer with Flymake, and return what it logs."
  (drive-flymake)
  (with-current-buffer "*Flymake log*" (buffer-string)))

(defun drive-faces (&rest words)
  "Return the face at the start of each of WORDS."
  (font-lock-ensure)
  (vconcat (mapcar (lambda (word)
                     (goto-char (point-min))
                     (search-forward word)
                     (get-text-property (match-beginning 0) 'face))
                   words)))

;;; drive-emacs.el ends here
